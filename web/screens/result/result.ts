import type { Kinds, PlayerResult, ResultNotice, RunResult, Session } from "../../../src/client/index.ts";
import { shipAppearance } from "../../art/appearance.ts";
import { word } from "../../assets/theme.ts";
import { button, type Child, el, setShare, tinted, withRole } from "../../dom.ts";
import { formatAmount, formatTime } from "../../text/format.ts";
import { describeAwards, describeDowns, describeUpgrades } from "../../text/results.ts";
import { NextFight } from "../lobby/next-fight.ts";
import { ReadyBar } from "../lobby/ready-bar.ts";
import type { RoomActions, RoomScreen } from "../room-screen.ts";
import { nameTag } from "../widgets/name-tag.ts";
import { shipPortrait } from "../widgets/portraits.ts";
import { replayButtons } from "./replay-buttons.ts";

const TITLES = { victory: "Victory", defeat: "Defeat", abandoned: "Abandoned", aborted: "Stopped" };
const COLUMNS = ["Player", "Damage", "Healing", "Revives", "Downed by"];

/** Where a player can go from the result, without leaving the room. */
export interface ResultActions {
  toLobby(): void;
  watch(file: File): Promise<void>;
}

export class ResultScreen implements RoomScreen {
  readonly element: HTMLElement;
  readonly #parts: RoomScreen[];

  constructor(session: Session, notice: ResultNotice, actions: RoomActions, { toLobby, watch }: ResultActions) {
    const replay = notice.hasReplay === true && replayButtons(session, notice, actions, watch);
    // An ordered fight is played once.
    if (session.state.lobby.access === "ordered") {
      this.#parts = [];
      this.element = resultPanel(
        notice,
        session.kinds,
        replay,
        el("footer", "", button("primary", "Leave", actions.leave)),
      );
      return;
    }
    const again = new ReadyBar(session, actions, "Play again", button("", "Lobby", toLobby));
    this.#parts = [new NextFight(session, actions), again];
    this.element = resultPanel(notice, session.kinds, replay, ...this.#parts.map(({ element }) => element));
  }

  update(): void {
    for (const part of this.#parts) part.update();
  }
}

/** The result of a room that has since closed, with the reason under it. */
export function lastResultScreen(notice: ResultNotice, kinds: Kinds, reason: string, toMenu: () => void): HTMLElement {
  const footer = el(
    "footer",
    "",
    withRole("alert", el("p", "problem", reason)),
    button("primary", "Main menu", toMenu),
  );
  return resultPanel(notice, kinds, false, footer);
}

function resultPanel(
  { result, playerIndex = -1 }: ResultNotice,
  kinds: Kinds,
  replay: Child,
  ...below: HTMLElement[]
): HTMLElement {
  const players = result.players.toSorted((a, b) => b.damageDealt - a.damageDealt);
  const rows = players.map((player) => {
    const row = playerRow(player, kinds);
    row.classList.toggle("own", player === result.players[playerIndex]);
    setShare(row, "--share", player.damageDealt / (players[0]?.damageDealt ?? 1));
    return row;
  });
  const header = el("header", "", el("h2", "", TITLES[result.outcome]), el("p", "", summary(result, kinds)), replay);
  const head = el("thead", "", el("tr", "", ...COLUMNS.map((column) => el("th", "", column))));
  const table = el("table", "", head, el("tbody", "", ...rows));
  return el(
    "main",
    `screen result ${result.outcome}`,
    el("div", "panel", header, facts(result, kinds), table, ...below),
  );
}

/** The time of a run's only boss is in the summary, unless other levels came before it. */
function facts({ bosses = [], awards, levelReached }: RunResult, kinds: Kinds): HTMLElement | false {
  const times = (levelReached > 1 ? bosses : []).map(({ id, outcome, seconds }) => {
    const text = `${bossName(id, kinds)} ${outcome === "victory" ? "fell in" : "still stood after"} ${formatTime(seconds)}`;
    return el("li", "boss-time", text);
  });
  const items = [...times, ...describeAwards(awards).map((award) => el("li", "award", award))];
  return items.length > 0 && el("ul", "facts", ...items);
}

function bossName(id: string, kinds: Kinds): string {
  return kinds.bosses.find((boss) => boss.id === id)?.name ?? id;
}

function summary(
  { outcome, reason, mode, levelReached, bossesKilled, durationSeconds }: RunResult,
  kinds: Kinds,
): string {
  const time = formatTime(durationSeconds);
  const killed = bossesKilled.map((id) => bossName(id, kinds));
  const levels = kinds.modes.find(({ id }) => id === mode)?.levels.length ?? 1;
  if (outcome === "victory")
    return killed.length > 0 ? `${killed.join(", ")} defeated in ${time}` : `Cleared in ${time}`;
  const reach = levels > 1 ? `, to ${word("level")} ${levelReached} of ${levels}` : "";
  return reason ?? `The ${word("party")} lasted ${time}${reach}`;
}

function playerRow(player: PlayerResult, kinds: Kinds): HTMLElement {
  const ship = kinds.ships.find(({ id }) => id === player.ship);
  const appearance = shipAppearance(ship ?? { id: player.ship, name: player.ship, meta: {} });
  const name = el("div", "", ship && shipPortrait(ship, 72), nameTag(player), player.left && el("small", "", "left"));
  const awards = describeAwards(player.awards);
  const upgrades = describeUpgrades(player.upgrades, kinds);
  const row = el(
    "tr",
    "",
    el(
      "th",
      "",
      name,
      awards.length > 0 && el("small", "award", awards.join(", ")),
      upgrades !== "" && el("small", "upgrades-taken", upgrades),
    ),
    el("td", "damage", formatAmount(player.damageDealt), el("i")),
    el("td", "", formatAmount(player.healingDone)),
    el("td", "", String(player.revives)),
    el("td", player.downs.length > 0 ? "downs" : "downs none", describeDowns(player.downs, kinds) || "—"),
  );
  return tinted(appearance.colour, row);
}
