import { BossroomClient } from "../src/client/index.ts";
import { App } from "./app/app.ts";
import { storageIfAllowed } from "./app/preferences.ts";
import { takeTicket } from "./app/ticket.ts";
import { addPageSounds } from "./audio/index.ts";
import { el } from "./dom.ts";
import { enableGamepadNavigation } from "./input/gamepad-navigation.ts";
import { Renderer } from "./render/renderer.ts";

/** Longer than the five minutes for which the server keeps the seat of a host who is off sending the link. */
const RECONNECT_SECONDS = 330;

async function start(): Promise<void> {
  const storage = storageIfAllowed("sessionStorage");
  const options = { storage, ticket: takeTicket(storage), reconnectSeconds: RECONNECT_SECONDS };
  const client = new BossroomClient(new URL(".", location.href).href, { ...options, catalogue: "needed" });
  enableGamepadNavigation();
  addPageSounds();
  // `#webgl` in the address asks for WebGL even where it is slow.
  const renderer = await Renderer.create(el("canvas", "game-canvas"), location.hash === "#webgl" || undefined);
  await new App(client, renderer).open();
}

void start();
