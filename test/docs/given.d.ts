// What an excerpt in the docs may use without defining it: things made earlier on its page, and the reader's own code.
declare const client: import("bossroom/client").BossroomClient;
declare const session: import("bossroom/client").Session;
declare const scene: import("bossroom/client").Scene;
declare const controls: import("bossroom/client").Controls;
declare const ship: (typeof scene.ships)[number];
declare const enemy: (typeof scene.enemies)[number];
declare const adminKey: string;
declare const roomId: string;
declare const ticket: string;
declare const createServer: typeof import("bossroom").createServer;
declare const loadContent: typeof import("bossroom/content").loadContent;

declare function draw(scene: import("bossroom/client").Scene): void;
declare function drawButton(
  name: string,
  text: string | undefined,
  charges: number,
  wait: number,
  ready: boolean,
): void;
declare function drawMark(mark: import("bossroom/client").AimingMark): void;
declare function save(bytes: Uint8Array): void;
declare function showButton(label: string, onClick: () => void): void;
declare function showChoice<T>(options: readonly T[], onPick: (option: T) => void): void;
declare function showNumber(number: number): void;
declare function showProgress(share: number): void;
declare function showText(text: string): void;
