// The three.js materials with which blocks, ghosts and marks are drawn.
import {
  CanvasTexture,
  GreaterDepth,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  NearestFilter,
  NearestMipmapLinearFilter,
  ShaderChunk,
  type Texture,
} from 'three';
import { INK } from './paint.js';

/** The game's textures are dull without its sunlight. */
export const BRIGHTNESS = 1.22;

export function textureFrom(canvas: HTMLCanvasElement): Texture {
  const filters = { magFilter: NearestFilter, minFilter: NearestMipmapLinearFilter };
  return Object.assign(new CanvasTexture(canvas), { flipY: false, ...filters });
}

/** A frame, with a red cross in it if `isCrossed`. */
function stamp(isCrossed: boolean): Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
  const context = Object.assign(canvas.getContext('2d')!, { fillStyle: '#ff5a4a90', strokeStyle: INK, lineWidth: 5 });
  if (isCrossed) {
    context.fillRect(0, 0, 64, 64);
    context.stroke(new Path2D('M16 16L48 48M48 16L16 48'));
  }
  context.strokeRect(0, 0, 64, 64);
  return new CanvasTexture(canvas);
}

/** Pales a colour towards sky blue, and draws white lines where cells meet. */
const GHOSTLY = `
  vec3 toLine = abs(fract(vPlace + vec3(0.0, 0.5, 0.0)) - 0.5) / max(fwidth(vPlace), 1e-5) + step(fwidth(vPlace), vec3(1e-4)) * 9.0;
  float line = 1.0 - min(1.0, min(toLine.x, min(toLine.y, toLine.z)));
  gl_FragColor.rgb = mix(mix(gl_FragColor.rgb, vec3(0.75, 0.92, 1.0), 0.16), vec3(1.0), line * 0.55);`;

/** Surfaces with a higher `order` are drawn later. */
function surface(order: number, settings: MeshBasicMaterialParameters, isGhost = false) {
  const made = new MeshBasicMaterial({ vertexColors: true, alphaTest: 0.02, ...settings });
  made.color.setScalar(BRIGHTNESS);
  made.userData.order = order;
  made.customProgramCacheKey = () => String(isGhost);
  made.onBeforeCompile = (shader) => {
    // Without `centroid`, antialiasing reads past a face's edge, into the next texture of the atlas.
    const varyings = (code: string) =>
      code.replace('varying vec2 vMapUv;', 'centroid varying vec2 vMapUv;\nvarying vec3 vPlace;');
    shader.vertexShader = shader.vertexShader
      .replace('#include <uv_pars_vertex>', varyings(ShaderChunk.uv_pars_vertex))
      .replace('#include <fog_vertex>', '$&\nvPlace = position;');
    shader.fragmentShader = shader.fragmentShader
      .replace('#include <uv_pars_fragment>', varyings(ShaderChunk.uv_pars_fragment))
      .replace('#include <fog_fragment>', `${isGhost ? GHOSTLY : ''}\n$&`);
  };
  return made;
}

export function makeSurfaces(atlas: HTMLCanvasElement) {
  const map = textureFrom(atlas);
  // In front of a block in the same place.
  const over = {
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -4,
  };
  return {
    plain: surface(0, { map, alphaTest: 0.3 }),
    tinted: surface(1, { map, transparent: true, depthWrite: false }),
    /** Faintly, where blocks are in the way. */
    hiddenGhost: surface(2, { ...over, map, opacity: 0.22, depthFunc: GreaterDepth }, true),
    /** Only the nearest face of a ghost is drawn, or a house would be a tangle of its walls. */
    ghostDepth: surface(3, { ...over, map, alphaTest: 0.2, colorWrite: false, depthWrite: true }),
    ghost: surface(4, { ...over, map, alphaTest: 0.2, opacity: 0.82 }, true),
    struck: surface(5, { ...over, map: stamp(true) }),
    new: surface(5, { ...over, map: stamp(false) }),
  };
}

export type Surfaces = ReturnType<typeof makeSurfaces>;
