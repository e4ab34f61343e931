import type { Session } from "../../../src/client/index.ts";
import { assetsKey } from "../../assets/current.ts";
import { iconOf } from "../../assets/icons.ts";
import { word } from "../../assets/theme.ts";
import { button, el, labelled, setChildren, setText, whenChanged } from "../../dom.ts";
import { describeFailure } from "../../text/errors.ts";
import { joinWithDots } from "../../text/format.ts";
import type { RoomActions, RoomScreen } from "../room-screen.ts";
import { fightPickers } from "../widgets/picker.ts";
import { bossPortrait } from "../widgets/portraits.ts";

/** What the room plays next. The leader can change it. */
export class NextFight implements RoomScreen {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #actions: RoomActions;
  readonly #picture = el("span", "picture");
  readonly #boss = el("strong");
  readonly #facts = el("small");
  readonly #change = button("", "Change", () => this.#actions.ask(this.#offerChoice()));
  readonly #onNewBoss = whenChanged();

  constructor(session: Session, actions: RoomActions) {
    this.#session = session;
    this.#actions = actions;
    const words = el("div", "", el("span", "caption", "Next fight"), this.#boss, this.#facts);
    this.element = labelled("Next fight", el("section", "next-fight", this.#picture, words, this.#change));
  }

  update(): void {
    const { state, kinds, isLeader } = this.#session;
    const { lobby } = state;
    const mode = kinds.modes.find(({ id }) => id === lobby.mode);
    this.#onNewBoss([assetsKey(kinds), lobby.boss, lobby.mode], () => {
      const boss = kinds.bosses.find(({ id }) => id === lobby.boss);
      if (mode?.fixedBoss) setChildren(this.#picture, iconOf(mode));
      else setChildren(this.#picture, boss ? bossPortrait(boss, kinds, 128) : "?");
      setText(this.#boss, mode?.fixedBoss ? mode.name : (boss?.name ?? `Random ${word("boss")}`));
    });
    const leader = state.seats.get(String(lobby.leader));
    const facts = [
      !mode?.fixedBoss && (mode?.name ?? lobby.mode),
      leader && (isLeader ? "You lead" : `${leader.name} leads`),
      lobby.spectators > 0 && `${lobby.spectators} watching`,
    ];
    setText(this.#facts, joinWithDots(...facts));
    this.#change.hidden = !isLeader;
  }

  /** Resolves to why not, if the list of bosses cannot be fetched. */
  async #offerChoice(): Promise<string | undefined> {
    const session = this.#session;
    const kinds = await session.loadCatalogue().catch(describeFailure);
    if (typeof kinds === "string") return kinds;
    // The run may have started meanwhile.
    if (!this.element.isConnected) return undefined;
    const { mode, boss } = session.state.lobby;
    const chosen = { mode, boss };
    const choose = (): void => {
      // Choosing clears everyone's ready, which the same fight again is not worth.
      if (chosen.mode === mode && chosen.boss === boss) return;
      this.#actions.ask(session.chooseFight({ mode: chosen.mode, ...(chosen.boss && { boss: chosen.boss }) }));
    };
    this.#actions.openDialog({
      title: "Next fight",
      body: fightPickers(kinds, chosen, (what, id) => {
        chosen[what] = id;
      }),
      buttons: [{ text: "Choose", variant: "primary", act: choose }, { text: "Cancel" }],
    });
    return undefined;
  }
}
