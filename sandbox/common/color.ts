/** A colour as the number 0xRRGGBB. [api Color] */
export class Color extends Number {
  static from(color: unknown): Color {
    if (color instanceof Color) return color;
    if (typeof color === "string") return Color.fromString(color);
    return new Color(typeof color === "number" ? color : NaN);
  }

  static fromString(color: string): Color {
    return new Color(parseInt(color.replace("#", ""), 16));
  }

  get valid(): boolean {
    return Number.isInteger(this.valueOf());
  }

  get css(): string {
    return this.valid ? `#${this.valueOf().toString(16).padStart(6, "0")}` : "";
  }

  mix(other: Color, weight: number): Color {
    const channel = (shift: number) => {
      const [own, others] = [this, other].map((color) => (color.valueOf() >> shift) & 255);
      return Math.round(own + weight * (others - own)) << shift;
    };
    return new Color(channel(16) | channel(8) | channel(0));
  }

  override toString(): string {
    return this.css;
  }

  toJSON(): string {
    return this.css;
  }
}
