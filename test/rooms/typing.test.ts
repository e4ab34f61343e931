import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findPartyCode } from "../../src/client/index.ts";
import { configForJoin } from "../../src/rooms/config.ts";
import { cleanName } from "../../src/rooms/joining/names.ts";
import { startTestServer, until } from "../support/server.ts";

const TYPED = [
  "AP23S9",
  "ap2 3s9",
  "ap2-3s9",
  " a p 2 3 s 9\n",
  "ap2\u20113s9",
  "\u200eAP23\u200bS9",
  "ＡＰ２３Ｓ９",
  '"AP23S9".',
  "https://game.example.com/?party=AP23S9.",
  "(see https://game2.example.com:2567/?x=1&party=ap2%203s9#ticket=ab3cde)",
  "hey, join us! code is AP23S9 thanks",
  "Ada [20:15]: the 2nd server, party ap23s9, be there",
  "the 2nd one is ap2 3s9",
  "party 2 code ap2 3s9",
  "join at 8PM CET, code ap23s9",
  "SAM234: AP23S9",
  "Ben234: ap23s9",
  "code is AP 23 S9",
  "https://l.example.com/url?q=https%3A%2F%2Fgame.example.com%2F%3Fparty%3DAP23S9&sa=D&ust=2ab3cd",
  "BRAVES, at 234567 the code is AP2-3S9!",
];

describe("a party's code", () => {
  it.each(TYPED)("is found in %j", (typed) => {
    expect(findPartyCode(typed)).toBe("AP23S9");
  });

  it.each(["", "AP23S", "AP23S99", "please answer", "https://game.example.com/"])("is not found in %j", (typed) => {
    expect(findPartyCode(typed)).toBeUndefined();
  });

  it("is found in a message whatever code the server made", () => {
    for (let made = 0; made < 2000; made++) {
      const { code } = configForJoin({ private: true });
      expect(findPartyCode(`please answer, ${code.toLowerCase()} is the secret`)).toBe(code);
    }
  });

  it("finds the party from any client, and text without one is a wrong code", async () => {
    const server = await startTestServer();
    const { room, hosted } = await server.play({ private: true });
    hosted.party.config.code = "AP23S9";
    await until(() => hosted.metadata.code === "AP23S9");
    for (const code of TYPED) {
      const friend = await server.play({ code });
      expect(friend.room.roomId).toBe(room.roomId);
      await friend.room.leave();
    }
    for (const code of ["", " ", "x".repeat(9000)])
      await expect(server.play({ code })).rejects.toMatchObject({ code: 404, message: "No party has that code." });
  });
});

describe("a name", () => {
  it.each([
    ["Ada\tLovelace\r\n", "Ada Lovelace"],
    ["\u202eAda\u200f\u2069", "Ada"],
    ["\ufeffA\u200bda\u0000", "Ada"],
    ["Ash (bot)", "Ash"],
    ["Ash［ＢＯＴ］", "Ash"],
    ["Ash (b\u200dо t)", "Ash"],
    ["Ash ((bot)bot)", "Ash"],
    ["Ash (𝖻𝗈𝗍) (Ьօt) (bo\u0301t)", "Ash"],
    ["Abbot (botanist)", "Abbot (botanist)"],
    ["👩‍🚀 می\u200cخواهم", "👩‍🚀 می\u200cخواهم"],
    ["🚀".repeat(30), "🚀".repeat(24)],
    [`${"a".repeat(23)}e\u0301`, "a".repeat(23)],
    [`${"a".repeat(22)}👩‍🚀`, "a".repeat(22)],
    [`a${"🇧🇷".repeat(12)}`, `a${"🇧🇷".repeat(11)}`],
    [`${"a".repeat(22)}e\u0301z`, `${"a".repeat(22)}e\u0301`],
    [`a${"\u0301".repeat(99)}`, `a${"\u0301".repeat(23)}`],
    ["\u3164\u2800 \u200d", ""],
  ])("%j is cleaned to %j", (written, name) => {
    expect(cleanName(written)).toBe(name);
  });

  it("is clean after one cleaning", () => {
    const unit = fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.constantFrom("(", "bot", ")", " ", "\u200b"));
    const property = fc.property(fc.string({ unit, size: "medium" }), (written) => {
      expect(cleanName(cleanName(written))).toBe(cleanName(written));
    });
    fc.assert(property, { seed: 12, numRuns: 2000 });
  });

  it("is never a reason to refuse a join, from a client or from a ticket", async () => {
    const server = await startTestServer({ authenticate: (token = "") => JSON.parse(decodeURIComponent(token)) });
    const as = (userId: string, name?: string) => encodeURIComponent(JSON.stringify({ userId, name }));
    const { room } = await server.play({ name: "Ada\t\u202eL" }, as("ada"));
    await server.play({ name: " \u200f" }, as("bo"));
    await server.play({ name: "x".repeat(5000) }, as("cy", "\t"));
    await server.play({}, as("di", `Dune\n(bot)${"\u200e".repeat(30)}`));
    await until(() => room.state.seats.size === 4);
    expect([...room.state.seats.values()].map(({ name }) => name)).toEqual([
      "Ada L",
      "Pilot 2",
      "x".repeat(24),
      "Dune",
    ]);
  });
});
