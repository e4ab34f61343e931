export function generate(): Record<string, string> {
  return {};
}
