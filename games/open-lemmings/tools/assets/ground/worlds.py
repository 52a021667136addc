"""What each world's ground is made of."""

from dataclasses import dataclass, field

from ground import caps, growth, plants, relics, skins, soils, walls, works
from ground.canvas import Paint
from ground.palette import GOLD, Painter, Palette

SCENERY = ("tree", "bush", "rock", "lamp", "post", "ruin", "banner", "relic")
GROWTH = ("tuft", "sprig", "fringe", "trailer", "leaves", "hanging-leaves")
_LEAVES = ((growth.leaves, 2), (growth.hanging_leaves, 2))


@dataclass(frozen=True)
class World:
    palette: Palette
    soil: Painter
    cap: Painter
    growth: tuple[tuple[Painter, int], ...]  # the first four of GROWTH, each with its spacing
    scenery: tuple[Painter, ...]  # in the order of SCENERY
    deep: str  # white, as it looks far from the air
    wall: str  # white, as it looks on a back wall
    haze: str  # what back walls fade to
    mist: str  # what scenery fades to
    glows_from: int = 255  # soil brighter than this shines, however deep it lies
    capped: str = "soil, rock"
    skins: dict[str, Painter] = field(default_factory=dict)  # in place of the usual ones
    # The rest of GROWTH: what fringes foliage, above and below.
    leaves: tuple[tuple[Painter, int], ...] = _LEAVES


_OAK = Paint("1e100e 50301e 8c5e36 d0a468")
_DRIFTWOOD = Paint("161420 403644 756468 b8a898")
_AMBER = Paint("804010 e09028 ffd870 fffbe0", glow=0.8)
_CYAN = Paint("104068 2090c0 68e0f0 e8ffff", glow=0.8)

WORLDS = {
    "forest": World(
        Palette(soil=Paint("221016 5a3022 a06234 e0a860"), cap=Paint("0a2420 1f6030 58a838 d0ee78"),
                stone=Paint("201a24 565058 9c9488 e4dcc0"), wood=_OAK,
                leaf=Paint("081e20 185038 3c8c44 a8d870"),
                accent=Paint("381030 902c58 e86890 ffd0d8"), glow=_CYAN),
        soils.loam, caps.turf,
        ((growth.grass, 2), (growth.woodland, 26), (growth.rootlets, 4), (growth.vine, 9)),
        (plants.oak, plants.shrub, plants.boulders, works.hung_lantern, works.signpost,
         works.broken_arch, works.pennant, relics.rune_stone),
        deep="7c7098", wall="584c60", haze="14182a", mist="2d6286"),
    "cave": World(
        Palette(soil=Paint("121428 485478 8898b8 d8e8f4"), cap=Paint("08202c 14585c 30a08c a8f0c8"),
                stone=Paint("181428 504868 8c84a4 d4cce0"), wood=_DRIFTWOOD,
                leaf=Paint("180c38 502c90 9868dc f0d8ff"),
                accent=Paint("281050 6828a0 b058d8 f0c0f8", glow=0.3), glow=_CYAN),
        soils.slate, caps.moss,
        ((growth.spores, 4), (growth.gems, 26), (growth.dripstone, 4), (growth.stalactite, 13)),
        (plants.giant_fungi, plants.fungi, plants.stalagmites, works.crystal_lamp, works.signpost,
         works.timber_frame, works.standard, relics.great_crystal),
        deep="787cb0", wall="404060", haze="0c0c24", mist="1c346c", glows_from=205,
        skins={"foliage": skins.amethyst}, leaves=((growth.druse, 4), (growth.hanging_druse, 4))),
    "forge": World(
        Palette(soil=Paint("100c1c 403854 7c7090 d0bcc8"), cap=Paint("201018 5c4044 a88478 f4d8b0"),
                stone=Paint("18121a 504450 8c7c7c d0bca8"),
                wood=Paint("1c100c 543420 906440 d0a068"),
                leaf=Paint("1c0c0c 542418 9c4c20 e8a040"),
                accent=Paint("300810 881820 d84030 ffa878"),
                glow=Paint("400810 c02c0c ff8c1c fff0a0", glow=1.2)),
        soils.basalt, caps.cinders,
        ((growth.gravel, 6), (growth.gems, 40), (growth.dripstone, 5), (growth.stalactite, 14)),
        (plants.charred_tree, plants.thorns, plants.columns_of_basalt, works.brazier, works.gauge,
         works.furnace, works.standard, relics.anvil),
        deep="94789c", wall="4c3c48", haze="1c0810", mist="581c28", glows_from=175),
    "night": World(
        Palette(soil=Paint("200c1a 642a32 ac5442 eca070"), cap=Paint("0c1028 2c3c68 5878a8 b8d4f0"),
                stone=Paint("1c1824 585060 988c90 dcd0c4"), wood=_OAK,
                leaf=Paint("081820 18443c 387858 90c488"),
                accent=Paint("241040 583090 9c70d8 e8d0ff"), glow=_AMBER,
                metal=Paint("0c1c28 245458 4c9488 b8e4c8")),
        walls.brickwork, caps.roof_tiles,
        ((growth.dry_grass, 30), (growth.flowers, 60), (growth.vine, 16), (growth.fairy_light, 18)),
        (plants.poplar, plants.topiary, plants.barrels, works.street_lamp, works.fence,
         works.broken_wall, works.bunting, relics.bell),
        deep="706cac", wall="484868", haze="161830", mist="3b3372", capped="soil, masonry",
        skins={"metal": skins.shingles}),
    "desert": World(
        Palette(soil=Paint("401820 a0542c e49c4c ffe4a0"), cap=Paint("583028 a86c3c d8a860 f4dca0"),
                stone=Paint("30141c 844030 c47848 f4bc84"),
                wood=Paint("241414 5c3c2c 987050 d8b888"),
                leaf=Paint("102020 305440 68905c c8d890"),
                accent=Paint("082838 146878 30b0b0 b8f8e8"), glow=_CYAN),
        soils.sandstone, caps.sand,
        ((growth.dry_grass, 15), (growth.cactus, 44), (growth.dripstone, 9), (growth.rootlets, 15)),
        (plants.saguaro, plants.agave, plants.hoodoo, works.brazier, works.totem, works.colonnade,
         works.pennant, relics.obelisk),
        deep="845c88", wall="503c50", haze="341c2c", mist="784070"),
    "ice": World(
        Palette(soil=Paint("0c1c50 1c68b0 58c0ec e8fcff"), cap=Paint("303c80 7c90d0 c8d8f4 fcfeff"),
                stone=Paint("181c34 545c7c 949cb4 dce4ec"), wood=_DRIFTWOOD,
                leaf=Paint("081828 14404c 2c7470 90c8b8"),
                accent=Paint("381028 902848 e05868 ffc0b8"), glow=_CYAN),
        soils.ice, caps.snow,
        ((growth.puffs, 11), (growth.frost, 40), (growth.icicles, 3), (growth.long_icicle, 10)),
        (plants.fir, plants.young_firs, plants.shards, works.hung_lantern, works.fence,
         works.broken_wall, works.pennant, relics.snowman),
        deep="6074b4", wall="242c50", haze="0c1430", mist="2c4f80",
        capped="soil, rock, wood, masonry, foliage"),
    "jungle": World(
        Palette(soil=Paint("181a18 585840 a49c6c ece0ac"), cap=Paint("08241c 206028 58a430 c8e860"),
                stone=Paint("181c1c 50544c 949480 dcd8b8"), wood=_OAK,
                leaf=Paint("04201c 0c5838 28984c 98e078"),
                accent=Paint("400c18 a82028 f86038 ffd090"),
                glow=Paint("105040 30b070 98f0a0 f0ffe0", glow=0.7), metal=GOLD),
        walls.temple, caps.moss,
        ((growth.grass, 3), (growth.ferns, 17), (growth.rootlets, 6), (growth.vine, 5)),
        (plants.palm, plants.fern, plants.boulders, works.brazier, works.totem, works.broken_arch,
         works.standard, relics.idol),
        deep="60808c", wall="3c5054", haze="0e2424", mist="1c5048", capped="soil, rock, masonry"),
    "sky": World(
        Palette(soil=Paint("443468 9c88b0 ecdad4 fffaec"), cap=Paint("6058a8 b4a0dc f4dcec fffcf0"),
                stone=Paint("302848 7c6c88 c0a8a8 f8e8d0"),
                wood=Paint("281828 644448 a87c68 e8c8a0"),
                leaf=Paint("183040 38706c 70b090 d8f0c0"),
                accent=Paint("482058 a85090 f098b8 ffe8e8"),
                glow=Paint("906020 e8b050 ffe8a0 fffff0", glow=0.7), metal=GOLD),
        walls.marble, caps.cloud,
        ((growth.puffs, 5), (growth.flowers, 34), (growth.wisps, 3), (growth.pendant, 22)),
        (plants.blossom, plants.topiary, plants.boulders, works.orb_lamp, works.signpost,
         works.colonnade, works.pennant, relics.winged_ring),
        deep="9484c0", wall="484470", haze="383460", mist="9f86c3"),
    "autumn": World(
        Palette(soil=Paint("28141c 6c402c ac7448 e4b880"), cap=Paint("240c10 602014 9c401c cc7430"),
                stone=Paint("201820 544850 90807c d8c8b0"), wood=_OAK,
                leaf=Paint("240818 641424 a42c2c e07050"),
                accent=Paint("201c10 504418 887828 c0b058"), glow=_CYAN,
                metal=Paint("101c18 304838 5c7c58 b8c898")),
        soils.clay, caps.leaf_litter,
        ((growth.fallen_leaves, 3), (growth.toadstools, 36), (growth.rootlets, 4),
         (growth.vine, 13)),
        (plants.maple, plants.shrub, plants.pumpkins, works.hung_lantern, works.fence,
         works.broken_arch, works.bunting, relics.scarecrow),
        deep="7c587c", wall="4c3c4c", haze="2a1a22", mist="68405c",
        skins={"metal": skins.shingles}),
    "reef": World(
        Palette(soil=Paint("30123c 943c64 ec7c88 ffdcc0"), cap=Paint("484058 a89484 e4d4a8 fffce0"),
                stone=Paint("181c44 445090 8090c4 d8e0f4"),
                wood=Paint("1c1418 584030 98784c dcc490"),
                leaf=Paint("04242c 106050 38a468 b8ec90"),
                accent=Paint("481420 b84820 f89038 ffe8a0"), glow=_CYAN,
                metal=Paint("382448 94607c d8a8a0 fcecdc")),
        soils.coral, caps.shelly_sand,
        ((growth.sea_grass, 7), (growth.sea_life, 19), (growth.dripstone, 7), (growth.vine, 11)),
        (plants.kelp, plants.sea_fan, plants.clam, works.orb_lamp, works.mooring, works.wreck,
         works.pennant, relics.anchor),
        deep="7080b8", wall="344868", haze="0c2440", mist="185692",
        skins={"metal": skins.nacre}),
    "clockwork": World(
        Palette(soil=Paint("200c10 602c20 a45c38 e0a468"),
                cap=Paint("281408 644018 a87c34 e4c478"),
                stone=Paint("18141a 484044 80746c c8b8a0"),
                wood=Paint("281410 6c4020 b07c40 ecc880"),
                leaf=Paint("0c2020 28544c 58947c b0dcb8"),
                accent=Paint("280814 701828 b83840 f09880"), glow=_AMBER,
                metal=Paint("28140c 70481c bc8c3c fce8a8")),
        walls.cabinet, caps.brass_rack,
        ((growth.studs, 24), (growth.springs, 44), (growth.dentils, 6), (growth.pendulum, 20)),
        (plants.gear_tree, plants.coils, plants.spare_parts, works.orb_lamp, works.gauge,
         works.stopped_clock, works.standard, relics.great_gear),
        deep="a494a4", wall="303854", haze="101c28", mist="243c40", capped="soil"),
}
