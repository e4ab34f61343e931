import { z } from "zod";

const { data, error } = z
  .object({
    BOSSROOM_TICKET_SECRET: z.string().min(32),
    BOSSROOM_ADMIN_KEY: z.string().min(16),
    BOSSROOM_WEBHOOK_SECRET: z.string().startsWith("whsec_"),
    BACKEND_GAME_URL: z.url().default("http://127.0.0.1:2567"),
    BACKEND_PORT: z.coerce.number().int().min(1).max(65_535).default(4000),
    BACKEND_DATABASE: z.string().min(1).default("loot.db"),
  })
  .safeParse(process.env);

if (error) {
  console.error(`Set these environment variables:\n${z.prettifyError(error)}`);
  process.exit(1);
}

export const settings = data;
