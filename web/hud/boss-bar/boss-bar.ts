import { bodyById, type EnemyView, type Scene } from "../../../src/client/index.ts";
import { colourOf } from "../../art/meta.ts";
import { assetsKey } from "../../assets/current.ts";
import { el, setChildren, setShare, setText, tinted, whenChanged } from "../../dom.ts";
import { immunityHint, immunityText } from "../../scene/immunity.ts";
import { isOnBossBar } from "../../scene/meters.ts";
import { bossPortrait } from "../../screens/widgets/portraits.ts";
import { levelClock, levelGoal } from "../../text/level.ts";
import { Meters } from "../meters.ts";
import { HealthBars } from "./health-bars.ts";
import { LevelLine } from "./level-line.ts";

/**
 * The top of the screen: the level and its goal, the boss's health, phase, immunity and cast, and the fight's meters.
 */
export class BossBar {
  readonly #level = new LevelLine();
  readonly #portrait = el("span", "portrait");
  readonly #verb = el("span", "verb");
  readonly #title = el("strong");
  readonly #phase = el("span", "phase");
  readonly #bars = new HealthBars();
  readonly #immunity = { cause: el("b"), hint: el("span") };
  readonly #goal = { text: el("span"), formatTime: el("time") };
  readonly #meters = new Meters();
  readonly #castName = el("span");
  readonly #cast = el("div", "cast", el("i"), this.#castName);
  readonly #onNewBoss = whenChanged();
  readonly element = el(
    "div",
    "boss-bar",
    this.#portrait,
    this.#level.element,
    el("header", "", this.#verb, this.#title, this.#phase),
    this.#bars.element,
    el(
      "div",
      "notes",
      el("p", "immunity", this.#immunity.cause, " ", this.#immunity.hint),
      el("p", "goal", this.#goal.text, " ", this.#goal.formatTime),
      this.#meters.element,
      this.#cast,
    ),
  );

  update(scene: Scene): void {
    const { boss, level, phase } = scene;
    const bodies = scene.enemies.filter(({ isBoss }) => isBoss);
    this.element.hidden = !boss && (phase !== "playing" || level.number === 0);
    this.#onNewBoss([assetsKey(scene.kinds), boss?.kind.id], () => {
      this.element.classList.toggle("no-boss", !boss);
      setChildren(this.#portrait, boss && bossPortrait(boss.kind, scene.kinds, 120));
      if (boss) tinted(colourOf(boss.kind), this.element);
    });
    // The default goal is shown in the title, as "Defeat NAME", which saves a line.
    const isGoalInTitle = boss !== undefined && !level.goal;
    setText(this.#verb, isGoalInTitle ? "Defeat" : "");
    setText(this.#title, boss?.kind.name ?? level.name ?? "");
    setText(this.#phase, boss?.phaseName ?? "");
    setText(this.#goal.text, isGoalInTitle ? "" : levelGoal(scene));
    setText(this.#goal.formatTime, levelClock(scene));
    this.#level.update(scene);
    this.#bars.update(scene);
    this.#showImmunity(scene, bodies);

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

  /** Shows the first immune body's cause, with its name unless all bodies have the same cause. */
  #showImmunity(scene: Scene, bodies: readonly EnemyView[]): void {
    const body = bodies.find(immunityText);
    const text = body ? immunityText(body) : "";
    const isShared = bodies.every((other) => immunityText(other) === text);
    setText(this.#immunity.cause, body && !isShared ? `${body.kind.name} · ${text}` : text);
    setText(this.#immunity.hint, body ? immunityHint(body, scene) : "");
  }
}
