// The three.js materials with which blocks, ghosts and marks are drawn.
import type { MeshBasicMaterialParameters, Texture } from 'three';
import { INK } from './paint.js';
import { THREE } from './three.js';

export function textureFrom(canvas: HTMLCanvasElement): Texture {
  const filters = { magFilter: THREE.NearestFilter, minFilter: THREE.NearestMipmapLinearFilter };
  return Object.assign(new THREE.CanvasTexture(canvas), { flipY: false, ...filters });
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
  return new THREE.CanvasTexture(canvas);
}

/** Surfaces with a higher `order` are drawn later. `paleness` is how much white is mixed in. */
function surface(order: number, settings: MeshBasicMaterialParameters, paleness = 0) {
  const made = new THREE.MeshBasicMaterial({ vertexColors: true, alphaTest: 0.02, ...settings });
  made.userData.order = order;
  made.customProgramCacheKey = () => String(paleness);
  made.onBeforeCompile = (shader) => {
    // Antialiasing would otherwise read past a face's edge, into the next texture of the atlas.
    const within = (code: string) => code.replace('varying vec2 vMapUv', 'centroid varying vec2 vMapUv');
    shader.vertexShader = shader.vertexShader.replace(
      '#include <uv_pars_vertex>',
      within(THREE.ShaderChunk.uv_pars_vertex),
    );
    shader.fragmentShader = shader.fragmentShader
      .replace('#include <uv_pars_fragment>', within(THREE.ShaderChunk.uv_pars_fragment))
      .replace(
        '#include <fog_fragment>',
        `gl_FragColor.rgb = mix(gl_FragColor.rgb, vec3(0.9, 0.97, 1.0), ${paleness.toFixed(2)});\n#include <fog_fragment>`,
      );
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
    hiddenGhost: surface(2, { ...over, map, opacity: 0.22, depthFunc: THREE.GreaterDepth }, 0.6),
    /** Only the nearest face of a ghost is drawn, or a house would be a tangle of its walls. */
    ghostDepth: surface(3, { ...over, map, alphaTest: 0.2, colorWrite: false, depthWrite: true }),
    ghost: surface(4, { ...over, map, alphaTest: 0.2, opacity: 0.8 }, 0.33),
    struck: surface(5, { ...over, map: stamp(true) }),
    new: surface(5, { ...over, map: stamp(false) }),
  };
}

export type Surfaces = ReturnType<typeof makeSurfaces>;
