// A page cannot import a package by its name without an inline import map, which its content policy forbids.
export const THREE: typeof import('three') = await import(new URL('code/three/three.module.js', document.baseURI).href);

// Textures and light are multiplied as they are, as in Minecraft.
THREE.ColorManagement.enabled = false;
