import type { RunResult } from "bossroom/schema";
import express from "express";
import { Webhook, WebhookVerificationError } from "standardwebhooks";
import { z } from "zod";
import { orderFight } from "./fights.ts";
import { goldOf, grantLoot } from "./loot.ts";
import { settings } from "./settings.ts";

const fightRequest = z.object({ party: z.array(z.string().min(1).max(128)).min(1).max(4) });
const webhook = new Webhook(settings.BOSSROOM_WEBHOOK_SECRET);
const app = express();

// This believes its caller. In your game, take the party from your own sign-in, and give each player only their ticket.
app.post("/fights", express.json(), async (request, response) => {
  const { data, error } = fightRequest.safeParse(request.body);
  if (error) response.status(400).json({ error: z.prettifyError(error) });
  else response.status(201).json(await orderFight(data.party));
});

// The signature covers the body as it was sent, so it must not be parsed first.
app.post("/results", express.text({ type: "*/*", limit: "1mb" }), (request, response) => {
  try {
    const event = webhook.verify(request.body ?? "", request.headers as Record<string, string>);
    const { type, data } = event as { type: string; data: RunResult };
    if (type === "run.finished") grantLoot(data);
    response.sendStatus(204);
  } catch (error) {
    // Any other failure is a 500, and Bossroom sends the result again.
    if (!(error instanceof WebhookVerificationError)) throw error;
    response.status(401).json({ error: error.message });
  }
});

app.get("/gold/:userId", (request, response) => {
  response.json({ gold: goldOf(request.params.userId) });
});

app.listen(settings.BACKEND_PORT, "127.0.0.1", (error) => {
  if (error) throw error;
  console.log(`The backend is listening at http://127.0.0.1:${settings.BACKEND_PORT}`);
});
