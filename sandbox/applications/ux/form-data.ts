// Told apart by `type`, since `instanceof` fails in a detached window.
interface Control extends HTMLElement {
  name: string;
  value: unknown;
  type?: string;
  checked?: boolean;
  selectedOptions?: Iterable<HTMLOptionElement>;
}

function cast(value: unknown, type = "String"): unknown {
  if (Array.isArray(value)) return value.map((each) => cast(each, type));
  if (typeof value !== "string") return value;
  if (type === "Number") return value.trim() === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value.trim();
}

function valueOf(control: Control): unknown {
  const { dtype } = control.dataset;
  if (control.type === "checkbox") {
    if (!control.hasAttribute("value") || dtype === "Boolean") return control.checked;
    return control.checked ? cast(control.value, dtype) : null;
  }
  if (control.type === "select-multiple") {
    return [...(control.selectedOptions ?? [])].map((option) => cast(option.value, dtype));
  }
  return cast(control.value, dtype ?? (control.type === "number" || control.type === "range" ? "Number" : "String"));
}

/** A form's values with their types, under flat names. Disabled controls are left out. [api FormDataExtended] */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement) {
    super();
    const groups = new Map<string, Control[]>();
    for (const control of [...form.elements] as Control[]) {
      if (!control.name || control.matches("button, fieldset, :disabled")) continue;
      groups.set(control.name, [...(groups.get(control.name) ?? []), control]);
    }
    for (const [name, controls] of groups) {
      const checked = controls.find((control) => control.matches(":checked"));
      if (controls[0].type === "radio") this.object[name] = checked ? valueOf(checked) : null;
      else this.object[name] = controls.length > 1 ? controls.map(valueOf) : valueOf(controls[0]);
      this.set(name, String(this.object[name]));
    }
  }
}
