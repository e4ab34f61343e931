import type { Scene } from "../../../src/client/index.ts";
import { enemyAppearance } from "../../art/appearance.ts";
import { el, labelled, setChildren, setShare, setText, tinted, whenChanged, withRole } from "../../dom.ts";
import { immunityText } from "../../scene/immunity.ts";

/** A boss's health: one bar, or one for each of its parts. An immune part's bar is striped. */
export class HealthBars {
  readonly element = el("div", "bars");
  readonly #onNewBoss = whenChanged();
  #bars: { meter: HTMLElement; name: HTMLElement; percent: HTMLElement }[] = [];

  update(scene: Scene): void {
    const { boss, enemies } = scene;
    this.#onNewBoss([scene.kinds.hash, boss?.kind.id, boss?.bars.length], () => this.#build(scene));
    for (const [index, parts] of this.#bars.entries()) {
      const { name, hp, maxHp } = boss?.bars[index] ?? { name: "", hp: 0, maxHp: 0 };
      const bodies = enemies.filter(({ bar }) => bar === index);
      const percent = String(Math.ceil((100 * hp) / Math.max(1, maxHp)));
      setShare(parts.meter, "--share", hp / maxHp);
      if (parts.meter.ariaValueNow !== percent) parts.meter.ariaValueNow = percent;
      parts.meter.classList.toggle("immune", bodies.length > 0 && bodies.every(immunityText));
      setText(parts.name, this.#bars.length > 1 ? name : "");
      setText(parts.percent, `${percent}%`);
    }
  }

  #build({ boss, enemies }: Scene): void {
    // Thresholds are shares of all the boss's health, so they have a place only on a single bar.
    const thresholds = boss?.bars.length === 1 ? boss.kind.thresholds : [];
    this.#bars = (boss?.bars ?? []).map((bar, index) => {
      const [name, percent] = [el("bdi"), el("em")];
      const layers = [el("i", "lag"), el("i", "level"), ...thresholds.map(notch), el("span", "", name, percent)];
      const meter = labelled(bar.name, withRole("meter", el("div", "health", ...layers)));
      const body = enemies.find((enemy) => enemy.bar === index);
      if (body && boss?.bars.length !== 1) tinted(enemyAppearance(body, boss?.kind).colour, meter);
      return { meter, name, percent };
    });
    setChildren(this.element, ...this.#bars.map(({ meter }) => meter));
  }
}

function notch(share: number): HTMLElement {
  const mark = el("b");
  setShare(mark, "--at", share);
  return mark;
}
