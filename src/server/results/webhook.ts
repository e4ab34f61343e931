import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { Webhook } from "standardwebhooks";
import type { ClaimedResult } from "../store/queries/outbox.ts";
import { retryAfterMs } from "./retry-after.ts";

export interface WebhookTarget {
  url: string;
  secret: string;
}

const MIN_SECRET_BYTES = 24;

/** An answer other than 2xx. */
export class WebhookStatusError extends Error {
  /** 0 if it named no time. */
  readonly retryAfterMs: number;
  /** Whether the receiver as a whole is overloaded, so that other results should wait too. */
  readonly isBusy: boolean;

  constructor({ statusCode, headers }: IncomingMessage) {
    super(`HTTP ${statusCode}`);
    this.retryAfterMs = retryAfterMs(headers);
    this.isBusy = statusCode === 429 || statusCode === 503;
  }
}

/** What is wrong with a secret, worded to follow the name of its setting. It never quotes the secret. */
export function checkWebhookSecret(secret: string): string | undefined {
  const advice = 'Make one with: echo "whsec_$(openssl rand -base64 32)"';
  const key = secret.replace(/^whsec_/, "");
  const bytes = Buffer.from(key, "base64");
  if (bytes.toString("base64") !== key) return `must be base64, with or without "whsec_" before it. ${advice}`;
  if (bytes.length < MIN_SECRET_BYTES) return `must hold at least ${MIN_SECRET_BYTES} bytes. ${advice}`;
  return undefined;
}

/** Resolves on a 2xx. No error quotes the URL, which may hold a password or a token. */
export function postResult(target: WebhookTarget, row: ClaimedResult, signal: AbortSignal): Promise<void> {
  const { id } = row;
  const body = `{"type":"run.finished","timestamp":"${row.stored_at}","data":${row.json}}`;
  const now = new Date();
  const headers = {
    "content-type": "application/json",
    "user-agent": "bossroom",
    "webhook-id": id,
    "webhook-timestamp": Math.floor(now.getTime() / 1000),
    "webhook-signature": new Webhook(target.secret).sign(id, now, body),
  };
  const url = new URL(target.url);
  // Not `fetch`, which refuses a URL with credentials and quotes it in the error.
  const { request } = url.protocol === "https:" ? https : http;
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", headers, signal, agent: false }, (response) => {
      const { statusCode = 0 } = response;
      response.destroy();
      if (statusCode >= 200 && statusCode < 300) resolve();
      else reject(new WebhookStatusError(response));
    })
      .on("error", ({ code = "request failed" }: NodeJS.ErrnoException) => {
        reject(new Error(signal.aborted ? "no answer in time" : code));
      })
      .on("close", () => reject(new Error("closed without an answer")))
      .end(body);
  });
}
