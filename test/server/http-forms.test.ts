import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { guardHttp } from "../../src/server/index.ts";
import { ADMIN_KEY } from "../support/process.ts";
import { openSocket, type RawRequest, reserve, sendRaw, UPGRADE } from "./raw.ts";
import { NO_LIMITS, startWatchedServer } from "./watched.ts";

const CREATE = { method: "POST", target: "/matchmake/create/boss" };

describe("X-Forwarded-For", () => {
  async function addressSeen(trustProxy: string[], chain: string) {
    const http = createServer(({ headers }, response) => response.end(headers["x-real-ip"]));
    await once(http.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void http.close());
    guardHttp(http, { trustProxy });
    const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
    return (await sendRaw(url, { headers: { "x-forwarded-for": chain } })).text.split("\r\n\r\n")[1];
  }

  it.each([
    ["192.0.2.1:50123", "192.0.2.1"],
    ["[2001:db8::1]:50123", "2001:db8::1"],
    ["[2001:db8::1]", "2001:db8::1"],
    ["2001:db8::1:443", "2001:db8::1:443"],
    ["2001:db8::1:50123", "2001:db8::1"],
    ["2001:db8:1:2:3:4:5:6:443", "2001:db8:1:2:3:4:5:6"],
    ["[::ffff:192.0.2.1]:1", "::ffff:192.0.2.1"],
    ["192.0.2.1:1, 10.0.0.1:2, [fd00::1]:3", "192.0.2.1"],
    ["192.0.2.1,\t10.0.0.1:2,,[::ffff:10.0.0.2]:3", "192.0.2.1"],
    ["198.51.100.1:1, 192.0.2.1:2, 10.0.0.1:3", "192.0.2.1"],
    ["192.0.2.1\r\nx-forwarded-for: 10.0.0.1:2", "192.0.2.1"],
    ["10.0.0.2:1, 10.0.0.1:2", "10.0.0.2"],
    ["192.0.2.1, unknown, 10.0.0.1:2", "unknown"],
    ["", "127.0.0.1"],
  ])("of %j is %s from a trusted proxy, and nothing from anyone else", async (chain, address) => {
    expect(await addressSeen(["loopback", "uniquelocal"], chain)).toBe(address);
    expect(await addressSeen(["uniquelocal"], chain)).toBe("127.0.0.1");
  });

  it("gives each address its own limit, whatever its port", async () => {
    const server = await startWatchedServer({ joinsPerMinute: 1, trustProxy: ["loopback"] });
    const statuses = [];
    for (const hop of ["192.0.2.1:1", "192.0.2.2:1", "[2001:db8::1]:1", "192.0.2.1:2", "192.0.2.2", "2001:db8::1"])
      statuses.push((await sendRaw(server.url, { ...CREATE, headers: { "x-forwarded-for": hop } })).status);
    expect(statuses).toEqual([200, 200, 200, 429, 429, 429]);
  });
});

it("--origins takes any scheme, however it is typed, and lets in no more than it names", async () => {
  const sentFor = {
    "capacitor://localhost": "capacitor://localhost",
    "Tauri://LocalHost/": "tauri://localhost",
    "http://tauri.localhost/": "http://tauri.localhost",
    "ionic://localhost:8100": "ionic://localhost:8100",
    "app://.": "app://.",
    "file://": "file://",
    "safari-web-extension://0A1B-2C3D": "safari-web-extension://0A1B-2C3D",
    "HTTPS://Game.Example.com:443/": "https://game.example.com",
    "https://bücher.example": "https://xn--bcher-kva.example",
  };
  const server = await startWatchedServer({ origins: Object.keys(sentFor) });
  const ask = (origin: string) =>
    Promise.all(
      [CREATE, { ...CREATE, method: "OPTIONS" }, { target: "/catalogue" }, { headers: UPGRADE }].map(
        async (request: RawRequest) => {
          const { status, text } = await sendRaw(server.url, { ...request, headers: { ...request.headers, origin } });
          return `${status} ${/^access-control-allow-origin: (.*)/im.exec(text)?.[1] ?? ""}`.trim();
        },
      ),
    );
  for (const origin of Object.values(sentFor))
    expect(await ask(origin)).toEqual([`200 ${origin}`, `204 ${origin}`, `200 ${origin}`, "101"]);
  for (const origin of ["null", "", "capacitor://other", "other://localhost", "ionic://localhost", "http://localhost"])
    expect([origin, await ask(origin)]).toEqual([origin, ["403", "403", "403", "403"]]);
});

it("a query that a browser leaves unescaped changes no route's answer", async () => {
  const server = await startWatchedServer({ ...NO_LIMITS, adminKey: ADMIN_KEY });
  const { room } = await server.play({ private: true });
  const [asset] = server.service.content.assets.keys();
  const gets = ["/", "/icon.svg", "/healthz", "/readyz", "/metrics", "/catalogue", `/assets/${asset}`, "/nothing"];
  const requests: (RawRequest & { target: string })[] = [
    ...gets.map((path) => ({ target: `${path}?` })),
    { target: `/invite?code=${room.state.lobby.code}&` },
    { target: `/api/rooms/${room.roomId}?`, headers: { authorization: `Bearer ${ADMIN_KEY}` } },
    { method: "POST", target: "/matchmake/joinOrCreate/boss?" },
    { method: "OPTIONS", target: "/matchmake/joinOrCreate/boss?" },
  ];
  const statusesWith = (query: string) =>
    Promise.all(
      requests.map(async (each) => (await sendRaw(server.url, { ...each, target: each.target + query })).status),
    );
  const usual = await statusesWith("");
  expect(usual.slice(-4)).toEqual([200, 200, 200, 204]);

  const queries = ["utm=50%off", "%", "a=100%&b=%2", "q=caf%E9", "q=%E0%A4%A", "q=%u00e9", "%00=%ff", "a=%%campaign%%"];
  for (const query of [...queries, "a={{b}}|[c]^`\\", "a[]=1&a[b]=2;c", "??a=http://b//c/../?&&=", "__proto__=1"]) {
    expect(new URL(`http://a/?${query}`).search).toBe(`?${query}`);
    expect([query, await statusesWith(query)]).toEqual([query, usual]);
    const seat = await reserve(server.url);
    const { isServed, socket } = await openSocket(server.url, { ...seat, sessionId: `${seat.sessionId}&${query}` });
    expect([query, await isServed()]).toEqual([query, true]);
    socket.close(4000);
  }
  expect((await sendRaw(server.url, { target: "/invite?code=50%off" })).text).toMatch(/"open":false|"code":400.*code/);
  expect(server.logs).toEqual([]);
});
