import { toCss } from "./art/colour.ts";
import { clamp } from "./geometry.ts";

type Tag = keyof HTMLElementTagNameMap;
export type Child = Node | string | false | undefined;

/** Strings become text nodes. Nothing in the game is ever parsed as markup, so a player's name cannot be. */
export function el<T extends Tag>(tag: T, className = "", ...children: Child[]): HTMLElementTagNameMap[T] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  setChildren(element, ...children);
  return element;
}

export function setChildren(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(className: string, text: string, onClick: () => void): HTMLButtonElement {
  return Object.assign(el("button", className, text), { type: "button", onclick: onClick });
}

export function withRole<E extends HTMLElement>(role: string, element: E): E {
  element.setAttribute("role", role);
  return element;
}

export function labelled<E extends HTMLElement>(label: string, element: E): E {
  element.setAttribute("aria-label", label);
  return element;
}

export function tinted<E extends HTMLElement>(colour: number, element: E): E {
  element.style.setProperty("--tint", toCss(colour));
  return element;
}

/** The HUD calls these two every frame, and they touch the page only when something has changed. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setShare(element: HTMLElement, name: string, share: number): void {
  const value = clamp(share || 0, 0, 1).toFixed(3);
  if (element.style.getPropertyValue(name) !== value) element.style.setProperty(name, value);
}

/** Returns a function that runs `rebuild` only when its key, compared as JSON, differs from the last call's. */
export function whenChanged(): (key: unknown, rebuild: () => void) => void {
  let last: string | undefined;
  return (key, rebuild) => {
    const text = JSON.stringify([key]);
    if (text === last) return;
    last = text;
    rebuild();
  };
}
