import { bodyById, type Scene } from "../../src/client/index.ts";
import { colourOf, enemyLook, isOnBossBar } from "../art/look.ts";
import { el, fill, labelled, setShare, setText, tinted, whenChanged, withRole } from "../dom.ts";
import { levelGoal } from "./headlines.ts";
import { Meters } from "./meters.ts";

/** The top of the screen: the boss's health, phase and cast or, with no boss, how the level stands. Meters go under it. */
export class BossBar {
  readonly element = el("div", "boss-bar");
  readonly #title = el("strong");
  readonly #phase = el("span", "phase");
  readonly #castName = el("span");
  readonly #cast = el("div", "cast", el("i"), this.#castName);
  readonly #meters = new Meters();
  readonly #onNewBoss = whenChanged();
  #bars: { meter: HTMLElement; text: HTMLElement }[] = [];

  update(scene: Scene): void {
    const { boss } = scene;
    this.#onNewBoss([scene.kinds.hash, boss?.kind.id, boss?.bars.length], () => this.#build(scene));
    setText(this.#title, boss?.kind.name ?? levelTitle(scene));
    setText(this.#phase, boss?.phaseName ?? levelGoal(scene));

    const bodies = scene.enemies.filter(({ isBoss }) => isBoss);
    const isImmune = bodies.length > 0 && bodies.every(({ immune }) => immune);
    this.element.classList.toggle("immune", isImmune);
    for (const [index, { meter, text }] of this.#bars.entries()) {
      const { name, hp, maxHp } = boss?.bars[index] ?? { name: "", hp: 0, maxHp: 0 };
      const percent = String(Math.ceil((100 * hp) / Math.max(1, maxHp)));
      setShare(meter, "--share", hp / maxHp);
      if (meter.ariaValueNow !== percent) meter.ariaValueNow = percent;
      setText(text, `${this.#bars.length > 1 ? `${name} ` : ""}${percent}%${isImmune ? " · Immune" : ""}`);
    }

    const meters = scene.meters?.filter((meter) => isOnBossBar(meter, scene)) ?? [];
    this.#meters.update(meters, ({ on, kind }) =>
      on !== 0 && bodies.length > 1 ? `${bodyById(scene, on)?.kind.name}: ${kind.name}` : kind.name,
    );

    const cast = bodies.find((body) => body.cast)?.cast;
    this.#cast.classList.toggle("on", cast !== undefined);
    if (!cast) return;
    setText(this.#castName, cast.kind.name);
    setShare(this.#cast, "--share", cast.progress);
  }

  #build({ boss, enemies }: Scene): void {
    // Thresholds are shares of all the boss's health, so they have a place only on a single bar.
    const thresholds = boss?.bars.length === 1 ? boss.kind.thresholds : [];
    this.#bars = (boss?.bars ?? []).map(({ name }) => {
      const text = el("span");
      const meter = el("div", "health", el("i", "lag"), el("i", "level"), ...thresholds.map(notch), text);
      const body = enemies.find(({ isBoss, kind }) => isBoss && kind.name === name);
      if (body && boss?.bars.length !== 1) tinted(enemyLook(body, boss?.kind).colour, meter);
      return { meter: labelled(name, withRole("meter", meter)), text };
    });
    if (boss) tinted(colourOf(boss.kind), this.element);
    const bars = el("div", "bars", ...this.#bars.map(({ meter }) => meter));
    fill(
      this.element,
      el("header", boss ? "" : "alone", this.#title, this.#phase),
      bars,
      this.#meters.element,
      this.#cast,
    );
  }
}

function notch(share: number): HTMLElement {
  const mark = el("b");
  setShare(mark, "--at", share);
  return mark;
}

function levelTitle({ phase, level }: Scene): string {
  return phase === "playing" && level.number > 0 ? `Level ${level.number}` : "";
}
