import { describe, expect, it } from "vitest";
import { inviteLink, parseInvite } from "../../web/app/invite.ts";

describe("invites", () => {
  it("keep the page's path, and drop its old query", () => {
    expect(inviteLink("https://example.com/play/?room=old#webgl", { code: "KM7Q" })).toBe(
      "https://example.com/play/?party=KM7Q",
    );
  });

  it.each([{ code: "KM7Q" }, { roomId: "a_B-c&d" }])("survive being pasted as a link: %o", (invite) => {
    expect(parseInvite(` ${inviteLink("http://127.0.0.1:2567/", invite)}\n`)).toEqual(invite);
  });

  it("take a code in any case, and nothing for nothing", () => {
    expect([" km7q ", " ", "https://example.com/?other=1"].map(parseInvite)).toEqual([
      { code: "KM7Q" },
      undefined,
      undefined,
    ]);
  });
});
