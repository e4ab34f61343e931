import type { EffectContext } from "../mechanics/define.ts";
import type { Body } from "../mechanics/fight.ts";
import type { Param, Params } from "../mechanics/params.ts";

// What the verbs that can name one of the boss's bodies share.

export function bodyParam(p: Params): Param<string | undefined> {
  return p.id("body").optional().describe("One of the boss's bodies. By default, `self`.");
}

/** Those that a selector gives, else the named body, else `self`. */
export function actors(
  { self, params, fight }: EffectContext<{ body: string | undefined }>,
  chosen: readonly Body[] | undefined,
): readonly Body[] {
  const body = params.body === undefined ? self : fight.bossBody(params.body);
  return chosen ?? (body ? [body] : []);
}
