import pytest

from fracas.lab.replay import replay
from tests.games.nezdriodel.scene import Scene, foe, hero


def armed(*weapons, **choices):
    return hero(weapons=list(weapons), **choices)


def order(scene):
    return [scene.fight.fighters[id].name for id in scene.fight.order]


class TestTurns:
    def test_initiative_is_an_agility_roll_made_once(self):
        scene = Scene(order=None).do("advance", 5, 7)
        assert [(name, scene[name].initiative) for name in order(scene)] == [
            ("Foe", 7),
            ("Hero", 6),
        ]
        assert scene.pass_to("Foe").script.rolled == []

    def test_a_player_wins_a_tie_and_then_the_more_agile_and_then_the_first_listed(self):
        foes = [foe("A"), foe("B", at=(2, 0), stats={"Agility": 9}), foe("C", at=(3, 0))]
        assert order(Scene(foes=foes, order=None).do("advance", 9, 10, 6, 10)) == [
            "Hero",
            "B",
            "A",
            "C",
        ]

    def test_two_half_actions_or_one_full(self):
        scene = Scene(foes=foe(at=(13, 0))).do("move", to=[6, 0])
        assert scene.refusal("defend") == "it takes a Full Action, and Hero has only a Half left"
        assert scene.do("move", to=[12, 0]).up is None and scene.fight.actions == 1

    def test_a_half_action_covers_30_feet_and_provokes_nothing(self):
        assert Scene().do("move", to=[-6, 0])["Hero"].left == 1
        assert Scene().do("move", to=[-7, 0]).up is None
        assert "at most 60 feet" in Scene().refusal("move", to=[-13, 0])

    def test_drawing_and_stowing_take_a_half_each_and_need_the_hands(self):
        scene = Scene(armed("Longbow", "Dagger"))
        assert scene.refusal("draw", weapon=2) == "the Dagger needs a hand free"
        assert scene.refusal("attack", weapon=2) == "the Dagger is not in hand"
        assert scene.do("stow", weapon=1).do("draw", weapon=2).up is None

    def test_a_fist_weapon_leaves_its_hand_free(self):
        assert Scene(armed("Longbow", "Brass Knuckles")).do("draw", weapon=2)["Hero"].left == 1

    def test_a_stowed_shield_is_no_defense_and_a_heavy_one_takes_a_hand(self):
        scene = Scene(armed("Dagger", "Sap", shield="Heavy Shield"))
        assert "needs a hand free" in scene.refusal("draw", weapon=2)
        assert scene.pass_to("Foe").do("attack", 2).swing[1] == 12
        assert (
            scene.pass_to("Hero")
            .do("stow", weapon=3)
            .do("draw", weapon=2)
            .pass_to("Foe")
            .do("attack", 2)
            .swing[1]
            == 11
        )

    def test_the_surprised_lose_their_first_turn(self):
        assert Scene(hero(member={"surprised": True})).pass_to("Hero").fight.time == 2

    def test_a_fight_that_cannot_end_is_drawn(self):
        fight = replay(Scene(foes=foe(at=(2, 0)), rows=[".#."], order=None).fight, 1, 1)
        assert (fight.winner, fight.time) == (-1, 100)


class TestAttack:
    def test_meeting_defense_hits_and_takes_the_full_action(self):
        assert Scene().do("attack", 9).swing == (14, 15)
        scene = Scene().do("attack", 10, 4)
        assert (scene.damage, scene.up) == (4 + 2, None)
        assert (
            scene.text[0] == "Hero hits Foe (Longsword): d20 10 + Vigor 2 + Close Combat 3 = 15 "
            "against Defense 15."
        )

    def test_a_five_foot_step_comes_with_it(self):
        scene = Scene(foes=foe(at=(2, 0)))
        assert scene.refusal("attack", step=[0, 1]) == "Foe is not within 5 feet"
        assert "cannot step from" in scene.refusal("attack", step=[2, 1])
        assert scene.do("attack", 2, step=[1, 0]).where("Hero") == (1, 0)

    @pytest.mark.parametrize(
        "weapon, stats, to_hit, bonus",
        [
            ("Shortsword", {"Agility": 9}, 2, 2),
            ("Rapier", {"Agility": 9}, 4, 4),
            ("Rapier", {}, 2, 2),
            ("Sling", {}, 1, 1),
            ("Whip", {}, 2, 0),
            ("Shortsword", {"Vigor": 4}, -1, -1),
        ],
    )
    def test_which_modifier_counts(self, weapon, stats, to_hit, bonus):
        scene = Scene(armed(weapon, stats=stats, edges=["Point Blank Shot"])).do("attack", 19, 4)
        assert (scene.swing[0], scene.damage) == (19 + 3 + to_hit, 4 + bonus)

    def test_unarmed_deals_1_plus_the_better_modifier(self):
        assert Scene(armed(stats={"Agility": 9})).do("attack", 19).damage == 1 + 4

    def test_a_hit_deals_at_least_1(self):
        assert Scene(armed("Shortsword", stats={"Vigor": 3})).do("attack", 19, 1).damage == 1

    def test_a_triumph_always_hits_for_the_most_and_knocks_prone(self):
        scene = Scene(foes=foe(defense_bonus=50)).do("attack", 20)
        assert (scene.damage, scene["Foe"].prone) == (8 + 2, True)
        assert (
            Scene(foes=foe(defense_bonus=50), rules={"settings": {"Sure Naturals": "no"}})
            .do("attack", 20)
            .events("miss")
        )

    def test_a_blunder_always_misses_and_gives_advantage_until_the_next_turn(self):
        scene = Scene(foes=foe(defense_bonus=-9)).do("attack", 1)
        assert scene.events("miss")
        assert scene.pass_to("Foe").do("attack", 2, 7).swing[0] == 7 + 3
        assert scene.pass_to("Foe").do("attack", 2).d20 == "d20"

    def test_defending_gives_disadvantage_until_the_next_turn(self):
        scene = Scene().do("defend").pass_to("Foe")
        assert scene.do("attack", 20, 2).swing[0] == 2 + 3
        assert scene.pass_to("Foe").do("attack", 2).d20 == "d20"

    def test_advantages_do_not_stack_and_one_disadvantage_cancels_them(self):
        helped = {"conditions": ["Prone", "Fumbling", "Impaled"]}
        assert Scene(foes=foe(member=helped)).do("attack", 2, 3).d20 == "2d20kh"
        assert (
            Scene(hero(member={"conditions": "Prone"}), foe(member=helped)).do("attack", 2).d20
            == "d20"
        )

    def test_the_prone_cannot_move_until_they_stand_for_a_half(self):
        scene = Scene(hero(member={"conditions": "Prone"}))
        assert "is Prone" in scene.refusal("move", to=[0, 1]) and "is Prone" in scene.refusal(
            "attack", step=[0, 1]
        )
        assert scene.do("stand").do("move", to=[0, 1]).up is None
        assert Scene(hero(member={"conditions": "Prone"})).do("attack", 2, 3).d20 == "2d20kl"

    def test_only_melee_has_advantage_on_the_prone(self):
        assert (
            Scene(armed("Sling"), foe(at=(3, 0), member={"conditions": "Prone"}))
            .do("attack", 2)
            .d20
            == "d20"
        )

    @pytest.mark.parametrize(
        "edges, target, d20",
        [
            ([], foe(), "2d20kl"),
            ([], foe(weapons=[]), "2d20kl"),
            ([], foe(weapons=["Sling"]), "d20"),
            ([], foe(at=(2, 0)), "d20"),
            (["Point Blank Shot"], foe(), "d20"),
        ],
    )
    def test_shooting_in_close_combat(self, edges, target, d20):
        assert (
            Scene(armed("Sling", edges=edges), target).do("attack", *[2] * (1 + (d20 != "d20"))).d20
            == d20
        )

    def test_shots_carry_120_feet_but_not_through_walls(self):
        assert Scene(armed("Sling"), foe(at=(24, 0))).do("attack", 2).swing[0] == 6
        assert Scene(armed("Sling"), foe(at=(25, 0))).do("attack", 2).where("Hero") == (1, 0)
        assert "not within 120 feet" in Scene(armed("Sling"), foe(at=(26, 0))).refusal("attack")
        assert "no clear shot" in Scene(armed("Sling"), foe(at=(2, 0)), rows=[".#."]).refusal(
            "attack"
        )


class TestDoubleStrike:
    def test_two_attacks_with_light_weapons_at_any_targets(self):
        scene = Scene(
            armed("Dagger", edges=["Double Strike"]), [foe(), foe("Other", at=(0, 1))]
        ).do("attack", 2)
        assert "cannot step" in scene.refusal("attack", step=[1, 1])
        assert scene.do("attack", 10, 3, target="Other").damage == 5 and scene.up is None

    @pytest.mark.parametrize("striker", [armed("Dagger"), armed("Rapier", edges=["Double Strike"])])
    def test_it_needs_the_edge_and_the_quality(self, striker):
        assert Scene(striker).do("attack", 2).up is None

    def test_the_second_weapon_must_be_light_and_loaded_too(self):
        scene = Scene(
            armed(
                "Pistol", "Rapier", off_hand="Rapier", edges=["Double Strike", "Point Blank Shot"]
            )
        ).do("attack", 2)
        assert "must be reloaded" in scene.refusal("attack", weapon=1)
        assert "needs a Light weapon" in scene.refusal("attack", weapon=2)


class TestQualities:
    def test_versatile_adds_1_with_a_spare_hand(self):
        assert Scene(armed("Longsword")).do("attack", 10, 4).damage == 4 + 2 + 1
        assert (
            Scene(armed("Longsword", shield="Buckler")).do("attack", 10, 4, two_hands=True).damage
            == 7
        )
        assert "a hand to spare" in Scene(armed("Longsword", shield="Heavy Shield")).refusal(
            "attack", two_hands=True
        )

    def test_stun_lasts_through_the_targets_next_three_turns(self):
        scene = (
            Scene(armed("Sap"))
            .do("attack", 20)
            .do("set condition", who="Foe", condition="Prone", on=False)
        )
        assert [scene.pass_to("Foe").do("attack", 2).swing[0] for _ in range(4)] == [4, 4, 4, 5]

    def test_a_repeat_keeps_the_longer_time(self):
        scene = Scene(armed("Whip")).do("attack", 20, 3).pass_to("Hero").do("attack", 20, 20, 1)
        assert [scene.pass_to("Foe")["Foe"].tangled() for _ in range(3)] == [True, True, False]

    def test_the_tangled_cannot_move_but_can_stand_and_attack(self):
        scene = Scene(armed("Whip")).do("attack", 20, 2).pass_to("Foe").do("stand")
        assert scene.refusal("move", to=[2, 0]) == "Foe is Tangled, and cannot move"
        assert scene.pass_to("Foe").do("attack", 2).d20 == "d20"

    @pytest.mark.parametrize("weapon", ["Mace", "Whip", "Spear"])
    def test_these_need_a_triumph(self, weapon):
        victim = Scene(armed(weapon)).do("attack", 19, 1)["Foe"]
        assert not (victim.stunned() or victim.tangled() or victim.impaled or victim.prone)

    def test_impale_holds_until_vigor_15_which_costs_a_d4(self):
        scene = Scene(armed("Spear")).do("attack", 20).do("advance", 14).do("stand")
        assert "is Impaled" in scene.refusal("move", to=[2, 0])
        assert scene.pass_to("Hero").do("attack", 2, 3).d20 == "2d20kh"
        scene.do("advance", 15, 3)
        assert (scene["Foe"].impaled, scene.damage, scene["Foe"].left) == (False, 3, 2)

    def test_the_log_says_what_the_vigor_roll_is_for(self):
        scene = Scene(armed("Spear")).do("attack", 20).do("advance", 14)
        assert scene.text[1] == "Foe tries to pull the weapon out."

    def test_the_impaled_need_not_try(self):
        assert (
            Scene(armed("Spear"))
            .do("attack", 20)
            .do("advance", choose={"pull free": "no"})["Foe"]
            .impaled
        )

    @pytest.mark.parametrize(
        "weapon, halves", [("Crossbow", 1), ("Pistol", 1), ("Rifle", 1), ("Blunderbuss", 2)]
    )
    def test_reload(self, weapon, halves):
        scene = Scene(armed(weapon), foe(at=(3, 0))).do("attack", 2).pass_to("Hero")
        assert "must be reloaded" in scene.refusal("attack")
        assert scene.do("reload", weapon=1)["Hero"].left == 2 - halves
        assert scene.pass_to("Hero").do("attack", 2).events("miss")

    def test_the_cone_is_as_wide_as_it_is_far_and_spares_nobody_in_it(self):
        inside = {"Foe": (6, 0), "Edge": (4, 2), "Tough": (3, -1)}
        outside = {"Wide": (3, 2), "Far": (7, 0), "Behind": (-1, 0)}
        foes = [
            foe(name, at=at, defense_bonus=50 * (name == "Tough"))
            for name, at in (inside | outside).items()
        ]
        scene = Scene([armed("Blunderbuss"), hero("Ally", at=(2, 0))], foes).do(
            "attack", 10, *[2] * 9
        )
        assert scene.script.rolled == ["d20", "3d6", "3d4", "3d4"]
        assert [scene.fight.fighters[event.who].name for event in scene.events("harm")] == [
            "Ally",
            "Foe",
            "Edge",
        ]
        assert len(scene.events("miss")) == 1

    def cone(self):
        """Set up four targets at medium range, each of which a kept 11 hits."""
        foes = [
            foe("Impaled", at=(5, 0), member={"conditions": "Impaled"}),
            foe("Plain", at=(5, 1)),
            foe("Defending", at=(5, -1), member={"conditions": "Defending"}),
            foe("Other", at=(6, 0)),
        ]
        return Scene(armed("Blunderbuss"), foes)

    def totals(self, scene):
        swings = scene.events("hit", "miss")
        return {scene.fight.fighters[event.whom].name: event.roll.total for event in swings}

    @pytest.mark.parametrize("aim", ["Impaled", "Plain", "Defending"])
    @pytest.mark.parametrize("first, second", [(3, 9), (9, 3)])
    def test_each_in_the_cone_is_attacked_by_its_own_state(self, aim, first, second):
        assert self.totals(self.cone().do("attack", first, second, target=aim)) == {
            "Impaled": 9 + 4,
            "Plain": first + 4,
            "Defending": 3 + 4,
            "Other": first + 4,
        }

    def test_a_triumph_on_the_second_die_is_only_against_the_impaled(self):
        scene = self.cone().do("attack", 2, 20, target="Plain")
        assert (scene.event("harm").who, scene.damage) == (scene["Impaled"].id, 12)

    def test_only_a_blunder_against_the_chosen_target_backfires(self):
        assert not self.cone().do("attack", 5, 1, target="Plain").events("backfires")
        assert self.cone().do("attack", 5, 1, 2, 2, 2, target="Defending").events("backfires")

    def test_a_foe_at_point_blank_hinders_only_the_shot_at_itself(self):
        scene = Scene(armed("Blunderbuss"), [foe(at=(5, 0)), foe("Near")]).do("attack", 9, 3)
        assert self.totals(scene) == {"Foe": 9 + 4, "Near": 3 + 4}

    @pytest.mark.parametrize("setting, agility", [("no", 0), ("yes", 1)])
    def test_a_gun_adds_agility_to_damage_only_with_the_setting(self, setting, agility):
        rules = {"settings": {"Guns Add Agility": setting}}
        scene = Scene(armed("Pistol"), foe(at=(3, 0)), rules=rules)
        assert scene.do("attack", 15, 2, 3).damage == 2 + 3 + agility
        assert Scene(armed("Whip"), rules=rules).do("attack", 15, 2).damage == 2

    def test_a_backfire_hurts_all_within_5_feet_and_disables_the_gun(self):
        party = [armed("Rifle"), hero("Ally", at=(-1, 1)), hero("Clear", at=(-2, 0))]
        scene = Scene(party, [foe(at=(9, 0)), foe("Near")]).do("attack", 1, 2, 3, 4)
        assert [one.most_health - one.health for one in scene.fight.fighters] == [9, 9, 0, 0, 9]
        assert scene["Hero"].fumbled
        assert "needs repair" in scene.pass_to("Hero").refusal("draw", weapon=1)

    def test_a_backfire_that_fells_the_last_two_is_a_draw(self):
        gunner = armed("Pistol", edges=["Point Blank Shot"], member={"wounds": 67})
        fight = Scene(gunner, foe(hit_points=3)).do("attack", 1, 1, 1, 1, 6).fight
        assert (fight.over, fight.winner) == (True, -1)


class TestHealing:
    def fallen(self, **medic):
        party = [
            hero("Medic", at=(0, 1), **medic),
            hero(member={"wounds": 68, "conditions": "Stunned"}),
        ]
        return (
            Scene(party, order=["Foe", "Medic"])
            .do("attack", 19, 6, 4, target="Hero")
            .pass_to("Medic")
        )

    def test_at_0_a_hero_is_knocked_out_for_d6_hours_and_not_dead(self):
        me = self.fallen()["Hero"]
        assert (me.health, me.down, me.knocked_out, me.dead, me.stunned()) == (
            0,
            True,
            4,
            False,
            False,
        )

    def test_no_healing_works_until_then(self):
        assert self.fallen().do("heal", who="Hero", amount=9)["Hero"].health == 0

    def test_reviving_is_a_full_action_at_difficulty_10_and_leaves_1_hit_point(self):
        scene = self.fallen(skills={"Heal": 1}).do("revive", 9, target="Hero")
        assert (scene["Hero"].health, scene.up) == (1, None)
        assert (scene.do("advance").up, scene.fight.time) == ("Hero", 1)

    def test_it_needs_heal_and_a_failure_bars_the_next_try(self):
        assert self.fallen().refusal("revive", target="Hero") == "Medic needs a level in Heal"
        scene = self.fallen(skills={"Heal": 1}).do("revive", 8, target="Hero").pass_to("Medic")
        assert "within the hour" in scene.refusal("revive", target="Hero")

    def test_an_enemy_is_finished_at_0_and_has_no_second_wind(self):
        scene = Scene(hero(skills={"Heal": 1}), [foe(hit_points=3), foe("Other", at=(5, 5))]).do(
            "attack", 10, 1
        )
        assert "no Second Wind" in scene.pass_to("Other").refusal("second wind")
        assert "not a Knocked Out hero" in scene.pass_to("Hero").refusal("revive", target="Foe")

    @pytest.mark.parametrize("edges, uses", [([], 1), (["Third Wind"], 2)])
    def test_second_wind_is_free_and_heals_5d6(self, edges, uses):
        scene = Scene(hero(edges=edges, member={"wounds": 60}))
        for _ in range(uses):
            scene.do("second wind", 1, 2, 3, 4, 5)
        assert (scene["Hero"].health, scene["Hero"].left) == (10 + 15 * uses, 2)
        assert "no Second Wind left" in scene.refusal("second wind")

    def test_a_brew_takes_a_half_and_heals_2d6_plus_the_heal_level(self):
        scene = Scene(
            hero(
                skills={"Heal": 3},
                stats={"Smarts": 9},
                gear=["Bravehold Brew"],
                member={"wounds": 20},
            )
        )
        assert (scene.do("use", 2, 5, item=0)["Hero"].health, scene["Hero"].left) == (50 + 7 + 3, 1)
        assert "no Bravehold Brew left" in scene.refusal("use", item=0)


class TestSecrets:
    def mage(self, secret, times=1, foes=None, **more):
        mage = hero(
            edges=["Mystical Blood"],
            secrets={"Hex": times},
            stats={"Smarts": 8},
            skills={"Lore": 2},
            **more,
        )
        return Scene(mage, foes or foe(at=(4, 0)), rules={"secrets": {"Hex": secret}})

    def test_damage_with_an_attack_roll(self):
        hex = {
            "action": "Full Action",
            "range": 20,
            "stat": "Smarts",
            "skill": "Lore",
            "damage": "2d4+1",
        }
        scene = self.mage(hex).do("secret", 10, 2, 3, secret=0, target="Foe")
        assert (scene.swing, scene.damage, scene.up) == ((10 + 3 + 2, 15), 6, None)
        assert self.mage(hex).do("secret", 9, secret=0, target="Foe")["Foe"].health == 100
        assert "not within 15 feet" in self.mage(hex | {"range": 15}).refusal(
            "secret", secret=0, target="Foe"
        )

    def test_a_half_action_with_uses_and_a_cost_in_luck(self):
        scene = self.mage({"action": "Half", "uses": 3, "luck": 2, "range": 30, "damage": 5}).do(
            "secret", secret=0, target="Foe"
        )
        assert (scene["Foe"].health, scene["Hero"].luck, scene["Hero"].left) == (95, 1, 1)
        assert scene.refusal("secret", secret=0, target="Foe") == "Hex costs 2 Luck"
        once = self.mage({"action": "Half", "uses": 1, "healing": 1}).do("secret", secret=0)
        assert "used up" in once.refusal("secret", secret=0)

    def test_healing_and_buying_it_again(self):
        scene = self.mage(
            {"action": "Half", "healing": "d6+1", "repeatable": "yes"}, 2, member={"wounds": 30}
        )
        assert scene.do("secret", 2, 3, secret=0)["Hero"].health == 40 + 5 + 2

    def test_a_condition(self):
        scene = self.mage({"action": "Half", "range": 30, "condition": "Tangled", "rounds": 1}).do(
            "secret", secret=0, target="Foe"
        )
        assert "is Tangled" in scene.pass_to("Foe").refusal("move", to=[3, 0])
        assert scene.pass_to("Foe").do("move", to=[3, 0])

    def test_a_triumph_knocks_prone_even_with_no_damage(self):
        hex = {"action": "Full", "range": 30, "stat": "Smarts", "condition": "Stunned"}
        assert [
            self.mage(hex).do("secret", face, secret=0, target="Foe")["Foe"].prone
            for face in (19, 20)
        ] == [False, True]

    def test_always_on(self):
        assert (
            self.mage({"action": "always on", "defense": 2}, foes=foe())
            .pass_to("Foe")
            .do("attack", 2)
            .swing[1]
            == 10 + 3 + 2
        )
