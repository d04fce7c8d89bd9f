// The package's main entry needs the native `canvas` and listens on all interfaces, so we use its parts, which are untyped.
declare module 'prismarine-viewer/viewer/lib/worldView.js' {
  import type { Bot } from 'mineflayer';
  import type { Vec3 } from 'vec3';

  export interface ViewerMessage {
    pos?: { x: number; y: number; z: number };
    chunk?: string;
    [other: string]: unknown;
  }

  export class WorldView {
    constructor(
      world: Bot['world'],
      viewDistance: number,
      position: Vec3,
      emitter: { on(): void; emit(name: string, message: ViewerMessage): void },
    );
    init(position: Vec3): Promise<void>;
    listenToBot(bot: Bot): void;
    removeListenersFromBot(bot: Bot): void;
  }
}

declare module 'prismarine-viewer/viewer/lib/version.js' {
  /** The nearest Minecraft version that the viewer can draw. */
  export function getVersion(version: string): string | null;
}
