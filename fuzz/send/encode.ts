import { createHmac } from "node:crypto";
import { getMessageBytes, Protocol } from "@colyseus/core";
import type { Frame } from "../cases/frames.ts";
import { applyDamage } from "../cases/mutate.ts";
import type { Request } from "../cases/requests.ts";

/** What stands for `<room>` and the like. */
export type Names = Readonly<Record<string, string | undefined>>;

/** An extension of type `r`, and a record's id. That number can then not be a value, and 127 is no sound one. */
const RECORD = [0xd4, 0x72, 0x7f];

export function encodeFrame({ bytes, message, damage }: Frame, names: Names): Buffer {
  if (!message) return applyDamage(Buffer.from(bytes), damage);
  const { type, payload, isRecord } = fill(message, names);
  const head = [Buffer.from(bytes), getMessageBytes.raw(Protocol.ROOM_DATA, type).subarray(1)];
  const body =
    isRecord && isPlain(payload)
      ? [Buffer.from(RECORD), pack(Object.keys(payload)), ...Object.values(payload).map((value) => pack(value ?? null))]
      : [pack(payload)];
  return applyDamage(Buffer.concat([...head, ...body]), damage);
}

export function encodeRequest(request: Request, names: Names, ticketSecret: string): Buffer {
  const { method, path, query, headers: given, claims, body, bodyDamage, damage, rest = [] } = fill(request, names);
  const content = applyDamage(Buffer.from(toJson(body)), bodyDamage);
  const headers = {
    ...{ host: "127.0.0.1", connection: "close", "x-forwarded-for": names.address },
    ...(content.length > 0 && { "content-type": "application/json", "content-length": content.length }),
    ...(claims !== undefined && { authorization: `Bearer ${sign(claims, ticketSecret)}` }),
    ...given,
  };
  const target = `/${path.map(escapeText).join("/")}${query === undefined ? "" : `?${toQuery(query)}`}`;
  const lines = [`${method} ${target} HTTP/1.1`, ...Object.entries(headers).map((header) => header.join(": "))];
  return applyDamage(Buffer.concat([Buffer.from(`${lines.join("\r\n")}\r\n\r\n`), content, Buffer.from(rest)]), damage);
}

function fill<T>(value: T, names: Names): T {
  if (typeof value === "string") return value.replace(/<(\w+)>/g, (whole, name) => names[name] ?? whole) as T;
  if (Array.isArray(value)) return value.map((item) => fill(item, names)) as T;
  if (!isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fill(inner, names)])) as T;
}

function isPlain(value: unknown): value is object {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function pack(value: unknown): Buffer {
  return getMessageBytes.raw(Protocol.ROOM_DATA, 0, value).subarray(2);
}

function toJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner) => (typeof inner === "bigint" ? Number(inner) : inner)) ?? "";
}

/** A list repeats its key. */
function toQuery(query: unknown): string {
  const text = (value: unknown): string => escapeText(typeof value === "string" ? value : toJson(value));
  if (!isPlain(query)) return text(query);
  return Object.entries(query)
    .flatMap(([key, value]) => [value].flat().map((item) => `${text(key)}=${text(item)}`))
    .join("&");
}

/** A `%` stays as it is, so that broken escapes are sent too. */
function escapeText(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString()).replaceAll("%25", "%");
}

/** `mintTicket` would refuse the claims that are of most interest. */
function sign(claims: unknown, secret: string): string {
  const signed = [{ alg: "HS256" }, claims].map((part) => Buffer.from(toJson(part)).toString("base64url")).join(".");
  return `${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`;
}
