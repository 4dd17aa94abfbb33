import type { Tab, TabsConfiguration } from "./options.js";

/** [api ApplicationTab] */
export function describeTabs(
  { tabs, labelPrefix }: TabsConfiguration,
  group: string,
  current: string | null,
): Record<string, Tab> {
  const describe = (tab: Tab): Tab => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    return { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass };
  };
  return Object.fromEntries(tabs.map((tab) => [tab.id, describe(tab)]));
}

export function showTab(root: HTMLElement, tab: string, group: string): void {
  if (!root.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
    throw new Error(`There is no tab "${tab}" in the group "${group}" of a ".tabs" element.`);
  }
  for (const element of root.querySelectorAll<HTMLElement>(
    `.tabs [data-group="${group}"], .tab[data-group="${group}"]`,
  )) {
    element.classList.toggle("active", element.dataset.tab === tab);
    if (element.matches("button")) element.ariaPressed = String(element.dataset.tab === tab);
  }
}
