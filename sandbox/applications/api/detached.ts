/**
 * Moves an element into a browser window of its own, with the page's styles. Its events no longer reach the page, and
 * what is drawn there belongs to that window's classes. [issues 13128, 14167]
 */
export function openDetachedWindow(element: HTMLElement): Window {
  const view = window.open("", "_blank", `popup,width=${element.offsetWidth},height=${element.offsetHeight + 60}`);
  if (!view) throw new Error("The browser has blocked the detached window.");
  const { head, body } = view.document;
  for (const style of document.querySelectorAll("style, link[rel=stylesheet]")) head.append(style.cloneNode(true));
  body.className = document.body.className;
  body.append(element);
  return view;
}
