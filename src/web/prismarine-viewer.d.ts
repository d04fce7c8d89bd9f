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

declare module 'prismarine-viewer/viewer/lib/models.js' {
  /** A rectangle of the atlas. */
  export type Texture = Record<'u' | 'v' | 'su' | 'sv', number>;

  interface Variant {
    model: { textures: { particle?: Texture }; elements: object[] };
  }

  /** One block's entry in `public/blocksStates`. */
  export interface BlockStates {
    variants?: Record<string, Variant | Variant[]>;
  }

  /** The faces of the 16 x 16 x 16 cells from this corner, measured from their middle. */
  export function getSectionGeometry(
    x: number,
    y: number,
    z: number,
    world: { getBlock(position: Record<'x' | 'y' | 'z', number>): object },
    states: Record<string, BlockStates>,
  ): Record<'positions' | 'uvs' | 'colors' | 'normals', Float32Array>;
}
