// Blocks that need care, by id.

const DANGEROUS =
  /^(?:tnt|lava|(?:soul_)?fire|(?:chain_|repeating_)?command_block|structure_(?:block|void)|jigsaw|test_(?:instance_)?block|(?:nether|end)_portal|end_gateway|moving_piston)$/;
const FALLING =
  /^(?:(?:red_|suspicious_)?sand|(?:suspicious_)?gravel|.*_concrete_powder|(?:chipped_|damaged_)?anvil|dragon_egg)$/;

/** Mason neither places nor removes these. */
export const isDangerous = (name: string): boolean => DANGEROUS.test(name);

/** Whether it drops when the cell under it is empty. */
export const falls = (name: string): boolean => FALLING.test(name);
