import { game } from "../client/game.js";
import type { Color } from "../common/color.js";
import { USER_PERMISSIONS, USER_ROLES } from "../common/constants.js";
import * as fields from "../data/fields.js";
import type { Actor } from "./actor.js";
import { Document } from "./document.js";
import type { Macro } from "./macro.js";
import { identityFields } from "./schema.js";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

/** The tokens that a user targets. [api UserTargets] */
class UserTargets extends Set<{ id: string }> {
  get ids(): string[] {
    return Array.from(this, ({ id }) => id);
  }
}

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare color: Color;
  declare character: Actor | null;
  declare permissions: Record<string, boolean | undefined>;
  declare hotbar: Record<number, string>;
  active = false;
  viewedScene: string | null = null;
  readonly targets = new UserTargets();

  static override defineSchema(): fields.DataSchema {
    return {
      ...identityFields(),
      name: new fields.StringField({ required: true, blank: false }),
      role: new fields.NumberField({ required: true, choices: Object.values(USER_ROLES), initial: USER_ROLES.PLAYER }),
      avatar: new fields.FilePathField(),
      character: new fields.ForeignDocumentField({ documentName: "Actor" }),
      color: new fields.ColorField(),
      hotbar: new fields.ObjectField(),
      permissions: new fields.ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  hasRole(role: keyof typeof USER_ROLES | number): boolean {
    return this.role >= (typeof role === "string" ? USER_ROLES[role] : role);
  }

  /** What is set for one user comes before their role. [api UserData] */
  hasPermission(permission: string): boolean {
    return this.permissions[permission] ?? this.hasRole(USER_PERMISSIONS[permission].defaultRole);
  }

  can(action: string): boolean {
    return action in USER_PERMISSIONS ? this.hasPermission(action) : this.hasRole(action as keyof typeof USER_ROLES);
  }

  /** Null clears the slot. With no slot, the first free one is taken. */
  async assignHotbarMacro(
    macro: Macro | null,
    slot?: number | string,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<unknown> {
    const target = Number(slot ?? HOTBAR_SLOTS.find((free) => !this.hotbar[free]));
    if (!HOTBAR_SLOTS.includes(target)) throw new Error("Invalid Hotbar slot requested");
    const entries = Object.entries(this.hotbar).filter(([used]) => ![target, Number(fromSlot)].includes(Number(used)));
    return this.update({ "==hotbar": { ...Object.fromEntries(entries), ...(macro && { [target]: macro.id }) } });
  }
}
