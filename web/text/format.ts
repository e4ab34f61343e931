/** Such as `2:05`. */
export function formatTime(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function formatAmount(value: number): string {
  return Math.round(value).toLocaleString("en");
}

/** Skips empty parts. Such as `Level 2 · Hard`. */
export function joinWithDots(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Such as `Barrage ×2`, or only the name for one. */
export function withCount(name: string, count: number): string {
  return count > 1 ? `${name} ×${count}` : name;
}

/** Such as `Pylon ×3, Moon`. */
export function listWithCounts(names: readonly string[]): string {
  return [...new Set(names)].map((name) => withCount(name, names.filter((other) => other === name).length)).join(", ");
}

export function capitalise(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
