import { limb, round, solid } from '../canvas/path-data.ts';

const HEAD =
  round(258, 84, 29) + solid(280, 72, 296, 92, 284, 96, 282, 112, 262, 114) + limb(28, 252, 100, 250, 130);
const TRICORN = 'M196 44Q222 50 232 30Q258 16 282 32Q296 52 322 52L292 72Q250 62 216 74z';
const ROUND_HAT = solid(204, 66, 228, 58, 228, 6, 288, 6, 286, 58, 314, 66, 258, 72);
const SLOUCH = 'M186 80L224 56Q230 24 260 26Q290 28 292 56L334 76Q260 66 186 80z';
const CAP = 'M228 76Q196 70 190 104Q172 40 250 38Q286 42 290 70z';
const QUEUE = limb(11, 234, 94, 218, 112, 212, 138);
const COAT =
  'M226 118L274 122Q300 160 294 230L306 336L270 322L250 346Q200 376 150 356Q204 290 210 220Q198 150 226 118z';
const SHIRT = 'M222 120L278 122Q312 200 296 300L208 304Q196 170 222 120z';
const SKIRT =
  'M234 122L270 124Q302 168 280 216Q336 330 340 496Q250 512 150 492Q170 310 226 216Q212 150 234 122z';
const BOOTS =
  solid(272, 420, 310, 416, 306, 480, 342, 494, 342, 504, 276, 504) +
  solid(194, 412, 230, 422, 208, 484, 232, 498, 230, 504, 176, 504);
const LEGS = limb(38, 268, 290, 292, 392, 291, 430) + limb(38, 232, 290, 220, 390, 210, 428) + BOOTS;
const MAN = HEAD + LEGS;
const REACH = limb(27, 262, 150, 306, 214, 366, 204);
const RAISE = limb(27, 264, 148, 328, 160, 358, 104);
const AKIMBO = limb(25, 226, 144, 168, 208, 212, 252);

/** People dressed for about 1800, all facing right. */
export const PEOPLE: Record<string, string> = {
  'tricorn-traveller': MAN + TRICORN + QUEUE + COAT + REACH + limb(9, 374, 150, 364, 500),
  'cutlass-sailor': `${MAN + TRICORN + COAT + RAISE + AKIMBO}M350 104Q340 20 270 -26Q372 0 368 102z${limb(9, 334, 98, 384, 90)}`,
  'bottle-sailor':
    MAN +
    CAP +
    SHIRT +
    round(266, 240, 54) +
    RAISE +
    AKIMBO +
    limb(11, 358, 104, 364, 60) +
    limb(32, 366, 56, 372, 10),
  'tankard-maid':
    HEAD +
    round(244, 62, 36) +
    SKIRT +
    RAISE +
    AKIMBO +
    solid(350, 44, 402, 50, 398, 116, 344, 110) +
    round(366, 40, 14) +
    round(390, 42, 14),
  'carved-lady': HEAD + round(232, 66, 26) + SKIRT + AKIMBO,
  'knife-footpad':
    MAN +
    SLOUCH +
    COAT +
    REACH +
    solid(228, 112, 240, 260, 170, 420, 150, 380, 104, 396, 176, 180) +
    solid(372, 192, 462, 166, 380, 212),
  'pistol-highwayman':
    MAN +
    ROUND_HAT +
    COAT +
    solid(226, 112, 278, 116, 306, 196, 176, 206) +
    limb(26, 262, 152, 388, 150) +
    limb(13, 388, 154, 400, 132, 466, 130),
  'musket-soldier':
    MAN +
    TRICORN +
    QUEUE +
    COAT +
    REACH +
    limb(22, 200, 262, 280, 226) +
    limb(11, 280, 226, 450, 150) +
    solid(446, 146, 520, 112, 452, 156),
  'axe-woodsman':
    MAN +
    SLOUCH +
    SHIRT +
    RAISE +
    AKIMBO +
    limb(11, 346, 150, 384, 0) +
    solid(368, 8, 430, 2, 424, 70, 366, 38),
  'lantern-walker':
    MAN +
    ROUND_HAT +
    COAT +
    REACH +
    limb(5, 372, 204, 372, 240) +
    solid(372, 228, 396, 250, 390, 304, 354, 304, 348, 250),
};
