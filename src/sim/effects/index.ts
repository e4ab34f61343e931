import type { EffectKind } from "../mechanics/define.ts";
import { add } from "./add.ts";
import { addAffix } from "./add-affix.ts";
import { advise } from "./advise.ts";
import { announce } from "./announce.ts";
import { arena } from "./arena.ts";
import { attach } from "./attach.ts";
import { award } from "./award.ts";
import { cast } from "./cast.ts";
import { change } from "./change.ts";
import { choose } from "./choose.ts";
import { clear } from "./clear.ts";
import { close } from "./close.ts";
import { cooldown } from "./cooldown.ts";
import { cue } from "./cue.ts";
import { damage } from "./damage.ts";
import { despawn } from "./despawn.ts";
import { detach } from "./detach.ts";
import { dropAffix } from "./drop-affix.ts";
import { each } from "./each.ts";
import { goto } from "./goto.ts";
import { heal } from "./heal.ts";
import { branch } from "./if.ts";
import { interrupt } from "./interrupt.ts";
import { kill } from "./kill.ts";
import { letNames } from "./let.ts";
import { move } from "./move.ts";
import { open } from "./open.ts";
import { push } from "./push.ts";
import { remember } from "./remember.ts";
import { remove } from "./remove.ts";
import { repeat } from "./repeat.ts";
import { resize } from "./resize.ts";
import { revive } from "./revive.ts";
import { run } from "./run.ts";
import { set } from "./set.ts";
import { signal } from "./signal.ts";
import { spawn } from "./spawn.ts";
import { status } from "./status.ts";
import { teleport } from "./teleport.ts";
import { transform } from "./transform.ts";
import { wait } from "./wait.ts";
import { win } from "./win.ts";
import { wipe } from "./wipe.ts";

/** Where two of their ids stand in one effect, the earlier is its verb: `cast` has a `wait`, and all have an `if`. */
export const BUILT_IN_EFFECTS: readonly EffectKind[] = [
  damage,
  heal,
  kill,
  revive,
  cast,
  interrupt,
  cooldown,
  clear,
  resize,
  spawn,
  despawn,
  transform,
  teleport,
  move,
  push,
  attach,
  detach,
  change,
  addAffix,
  dropAffix,
  status,
  remove,
  set,
  add,
  remember,
  letNames,
  arena,
  open,
  close,
  each,
  repeat,
  choose,
  signal,
  run,
  goto,
  win,
  wipe,
  announce,
  cue,
  advise,
  award,
  wait,
  branch,
];
