/** HTML that is safe to put in a page. Anything else that goes into a report is text, and is escaped. */
export class Markup {
  readonly html: string;

  /** Only for what this program wrote itself. Use the `html` tag for anything else. */
  constructor(html: string) {
    this.html = html;
  }
}

/** `undefined` and `false` leave nothing, so that a part can be conditional. */
export type Content = Markup | string | number | undefined | false | readonly Content[];

/** A template whose values are escaped. They are safe between tags and in quoted attributes, but not as URLs or CSS. */
export function html(literals: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(literals.map((literal, index) => literal + render(values[index])).join(""));
}

function render(content: Content): string {
  if (content === undefined || content === false) return "";
  if (content instanceof Markup) return content.html;
  if (typeof content === "object") return content.map(render).join("");
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
