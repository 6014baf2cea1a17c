# Numbers from the System Reference Document 5.1, under CC BY 4.0. The README has the attribution.
#
# A mapping from levels, such as {1: 2, 3: 3}, stands for its value at the class's level.
# Text may use {level}, {proficiency}, a modifier such as {wis:+}, {unarmed_bonus} and {unarmed_damage}.
# `uses` and `dc` may be sums. An action or a trait starts at its `from`.
slots: [[2], [3], [4, 2], [4, 3], [4, 3, 2], [4, 3, 3], [4, 3, 3, 1], [4, 3, 3, 2], [4, 3, 3, 3, 1],
  [4, 3, 3, 3, 2], [4, 3, 3, 3, 2, 1], [4, 3, 3, 3, 2, 1], [4, 3, 3, 3, 2, 1, 1], [4, 3, 3, 3, 2, 1, 1],
  [4, 3, 3, 3, 2, 1, 1, 1], [4, 3, 3, 3, 2, 1, 1, 1], [4, 3, 3, 3, 2, 1, 1, 1, 1],
  [4, 3, 3, 3, 3, 1, 1, 1, 1], [4, 3, 3, 3, 3, 2, 1, 1, 1], [4, 3, 3, 3, 3, 2, 2, 1, 1]]

weapons:
  - &dagger {name: Dagger, dice: d4, kind: piercing, finesse: true, monk: true}
  - &dart {name: Dart, dice: d4, kind: piercing, finesse: true, ranged: true}
  - &greataxe {name: Greataxe, dice: d12, kind: slashing}
  - &javelin {name: Javelin, dice: d6, kind: piercing, ranged: true, ability: str}
  - &crossbow {name: Light Crossbow, dice: d8, kind: piercing, ranged: true}
  - &longsword {name: Longsword, dice: d8, kind: slashing}
  - &mace {name: Mace, dice: d6, kind: bludgeoning}
  - &rapier {name: Rapier, dice: d8, kind: piercing, finesse: true}
  - &scimitar {name: Scimitar, dice: d6, kind: slashing, finesse: true}
  - &shortbow {name: Shortbow, dice: d6, kind: piercing, ranged: true}
  - &shortsword {name: Shortsword, dice: d6, kind: piercing, finesse: true, monk: true}
  - &staff {name: Quarterstaff, dice: d8, kind: bludgeoning, monk: true} # in both hands
  # A fighting style is part of the number: Duelling, and Archery.
  - &duelling {<<: *longsword, damage_bonus: 2}
  - &longbow {name: Longbow, dice: d8, kind: piercing, ranged: true, attack_bonus: {2: 2}}

armours:
  - &light {1: {base: 11}, 4: {base: 12}} # leather, then studded
  - &medium {1: {base: 14, most_dex: 2}, 8: {base: 15, most_dex: 2}} # scale, then half plate
  - &heavy {1: {base: 16, most_dex: 0}, 5: {base: 17, most_dex: 0}, 9: {base: 18, most_dex: 0}} # chain, splint, plate

classes:
  - name: Barbarian
    applies: [Unarmored Defense, Danger Sense, Extra Attack]
    hit_die: 12
    saves: [str, con]
    unarmoured: con
    attacks_per_turn: {5: 2}
    actions:
      - name: Rage
        takes: bonus
        reach: self
        uses: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: null}
        inflicts:
          lasts: 1 minute
          effects:
            no_casting: true
            resists: [bludgeoning, piercing, slashing]
            fifth:
              advantage: [str_save, str_check]
              ends_when_down: true
              extras: [{name: Rage, needs: melee, damage: {1: "2", 9: "3", 16: "4"}}]
      - from: 2
        name: Reckless Attack
        takes: free
        reach: self
        inflicts:
          lasts: until the start of your next turn
          effects: {fifth: {advantage: [attack, attacked]}}
    traits:
      - {from: 2, advantage: [dex_save]}
    usual:
      priorities: [str, con, dex, wis, cha, int]
      boosts: {20: {str: 4, con: 4}}
      skills: [Athletics, Intimidation, Perception, Survival]
      weapons: [*greataxe, *javelin]

  - name: Bard
    applies: [Spellcasting, Jack of All Trades, Expertise, Font of Inspiration]
    hit_die: 8
    saves: [dex, cha]
    casts_with: cha
    actions:
      - name: Bardic Inspiration
        takes: bonus
        reach: friend
        uses: "0{cha:+}"
        refills: {5: short}
        inflicts:
          lasts: 10 minutes
          effects:
            fifth: {bonus: {1: d6, 5: d8, 10: d10, 15: d12}, bonus_to: [attack, save, check], used_once: true}
    usual:
      priorities: [cha, dex, con, wis, int, str]
      skills: [Persuasion, Performance, Deception, Insight, Acrobatics]
      expertise: {3: 2, 10: 4}
      dabbles: {2: true}
      armour: *light
      weapons: [*rapier, *dagger]
      learns:
        1 Vicious Mockery, Minor Illusion, Healing Word, Thunderwave, Sleep, Hideous Laughter;
        2 Cure Wounds; 3 Shatter; 4 Mage Hand, Hold Person; 5 Hypnotic Pattern; 6 Dispel Magic;
        7 Greater Invisibility; 8 Dimension Door; 9 Mass Cure Wounds; 10 Light, Fireball, Revivify;
        11 Irresistible Dance; 13 Arcane Sword; 14 Heal, Cone of Cold; 15 Power Word Stun;
        17 Power Word Kill; 18 Foresight, Meteor Swarm

  - name: Cleric
    applies: [Spellcasting]
    prepares: true
    hit_die: 8
    saves: [wis, cha]
    casts_with: wis
    actions:
      - {from: 2, name: Channel Divinity, reach: self, uses: {2: 1, 6: 2, 18: 3}, refills: short, note: "Turn the undead, who save with Wisdom, or use your domain's power."}
      - {from: 10, name: Divine Intervention, reach: self, uses: 1, note: {10: "Your god helps on a d100 of {level} or less.", 20: Your god helps.}}
    usual:
      priorities: [wis, con, str, dex, cha, int]
      skills: [Insight, Medicine, Religion, Persuasion]
      armour: *medium
      shield: true
      weapons: [*mace, *crossbow]
      learns:
        1 Sacred Flame, Guidance, Spare the Dying, Cure Wounds, Healing Word, Guiding Bolt;
        2 Bless; 3 Spiritual Weapon; 4 Light, Hold Person, Lesser Restoration; 5 Spirit Guardians;
        6 Revivify; 7 Banishment; 8 Mass Healing Word, Dispel Magic; 9 Flame Strike;
        10 Thaumaturgy, Mass Cure Wounds; 11 Heal; 12 Harm, Greater Restoration; 13 Fire Storm;
        14 Resurrection; 15 Holy Aura; 16 Blade Barrier; 17 Mass Heal; 18 True Resurrection;
        19 Death Ward; 20 Aid

  - name: Druid
    applies: [Spellcasting]
    prepares: true
    hit_die: 8
    saves: [int, wis]
    casts_with: wis
    actions:
      - {from: 2, name: Wild Shape, reach: self, uses: {2: 2, 20: null}, refills: short, note: {2: Become a beast of CR 1/4 or less., 4: Become a beast of CR 1/2 or less., 8: Become a beast of CR 1 or less.}}
    usual:
      priorities: [wis, dex, con, int, cha, str]
      skills: [Nature, Perception, Medicine, Survival]
      armour: {1: {base: 11}, 2: {base: 12, most_dex: 2}} # leather, then hide
      shield: true
      weapons: [*scimitar, *dart]
      learns:
        1 Produce Flame, Guidance, Healing Word, Thunderwave, Entangle; 2 Cure Wounds; 3 Moonbeam;
        4 Poison Spray, Faerie Fire, Hold Person; 5 Call Lightning; 6 Dispel Magic; 7 Ice Storm;
        8 Blight, Lesser Restoration; 9 Mass Cure Wounds; 10 Druidcraft, Insect Plague; 11 Heal;
        12 Sunbeam, Wall of Fire; 13 Fire Storm; 14 Regenerate; 15 Sunburst; 16 Feeblemind;
        17 Foresight; 18 True Resurrection; 19 Greater Restoration; 20 Stoneskin

  - name: Fighter
    applies: [Extra Attack]
    hit_die: 10
    saves: [str, con]
    attacks_per_turn: {5: 2, 11: 3, 20: 4}
    actions:
      - {name: Second Wind, takes: bonus, reach: self, heals: "d10+{level}", uses: 1, refills: short}
      - {from: 2, name: Action Surge, takes: free, reach: self, surges: true, uses: {2: 1, 17: 2}, refills: short}
      - {from: 9, name: Indomitable, takes: free, reach: self, uses: {9: 1, 13: 2, 17: 3}, note: Roll a failed save again.}
    usual:
      priorities: [str, dex, con, wis, cha, int]
      improves_at: [4, 6, 8, 12, 14, 16, 19]
      skills: [Athletics, Perception, Intimidation, Survival]
      armour: *heavy
      shield: true
      weapons: [*duelling, *javelin]

  - name: Monk
    applies: [Unarmored Defense, Ki, Extra Attack, Ki-Empowered Strikes, Evasion, Purity of Body]
    hit_die: 8
    saves: {1: [str, dex], 14: [str, dex, con, int, wis, cha]}
    unarmoured: wis
    martial_arts: {1: d4, 5: d6, 11: d8, 17: d10}
    attacks_per_turn: {5: 2}
    actions:
      - &fist {name: Unarmed Strike, to_hit: "{unarmed_bonus}", damage: "{unarmed_damage}", magical: {6: true}}
      - {<<: *fist, name: Martial Arts, takes: bonus, after_attack: true}
      - <<: [*fist, &ki {from: 2, pool: Ki, uses: "{level}", refills: short, takes: bonus}]
        name: Flurry of Blows
        after_attack: true
        strikes: 2
      - <<: *ki
        name: Patient Defense
        reach: self
        inflicts:
          name: Dodging
          lasts: until the start of your next turn
          effects: {fifth: {disadvantage: [attacked], advantage: [dex_save]}}
      - {<<: *ki, name: Step of the Wind, reach: self, note: Dash or disengage.}
      - <<: *ki
        from: 5
        name: Stunning Strike
        takes: free
        after_attack: true
        save: {ability: con, dc: "8+{proficiency}{wis:+}"}
        inflicts: {conditions: [stunned], lasts: until the end of your next turn, on_users_turns: true}
        note: For someone you have just hit in melee.
      - <<: *ki
        from: 18
        name: Empty Body
        takes: action
        cost: 4
        reach: self
        inflicts:
          lasts: 1 minute
          conditions: [invisible]
          effects: {resists: [acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]}
    traits:
      - {from: 7, evasion: true}
      - {from: 10, immune: [poison], immune_to: [poisoned]}
    usual:
      priorities: [dex, wis, con, str, int, cha]
      skills: [Acrobatics, Stealth, Insight, Athletics]
      weapons: [*staff, *dart]

  - name: Paladin
    applies: [Spellcasting, Divine Smite, Extra Attack, Improved Divine Smite]
    prepares: true
    hit_die: 10
    saves: [wis, cha]
    casts_with: cha
    slots_every: 2
    attacks_per_turn: {5: 2}
    actions:
      - {name: Lay on Hands, reach: friend, heals_from_uses: true, uses: "5*{level}"}
      - {name: Divine Sense, reach: self, uses: "1{cha:+}", note: "Sense celestials, fiends and undead nearby."}
      - {from: 3, name: Channel Divinity, reach: self, uses: 1, refills: short, note: Use your oath's power.}
      - {from: 14, name: Cleansing Touch, reach: friend, uses: "0{cha:+}", note: End one spell on them.}
    traits:
      - {from: 2, extras: [{name: Divine Smite, needs: melee, damage: 2d8 radiant, per_slot: d8 radiant}]}
      - {from: 10, immune_to: [frightened]}
      - {from: 11, extras: [{name: Improved Divine Smite, needs: melee, damage: d8 radiant}]}
    usual:
      priorities: [str, cha, con, wis, dex, int]
      skills: [Athletics, Persuasion, Insight, Religion]
      adds_to_saves: {6: cha}
      armour: *heavy
      shield: true
      weapons: [{1: *longsword, 2: *duelling}, *javelin]
      learns:
        2 Bless, Cure Wounds, Shield of Faith; 4 Divine Favor; 6 Aid; 8 Lesser Restoration;
        10 Revivify; 12 Dispel Magic; 14 Banishment; 16 Death Ward, Magic Weapon; 18 Raise Dead

  - name: Ranger
    applies: [Spellcasting, Extra Attack]
    hit_die: 10
    saves: [str, dex]
    casts_with: wis
    slots_every: 2
    attacks_per_turn: {5: 2}
    usual:
      priorities: [dex, wis, con, str, int, cha]
      skills: [Perception, Stealth, Survival, Nature, Animal Handling]
      armour: {1: {base: 14, most_dex: 2}, 8: {base: 12}} # scale, then studded
      weapons: [*longbow, *shortsword]
      learns:
        2 Hunter's Mark, Cure Wounds; 3 Goodberry; 5 Spike Growth; 7 Lesser Restoration;
        9 Wind Wall; 11 Protection From Energy; 13 Stoneskin; 15 Freedom of Movement;
        17 Tree Stride; 19 Pass Without Trace

  - name: Rogue
    applies: [Sneak Attack, Expertise, Evasion]
    hit_die: 8
    saves: {1: [dex, int], 15: [dex, int, wis]}
    actions:
      - {from: 20, name: Stroke of Luck, takes: free, reach: self, uses: 1, refills: short, note: "A miss hits, or a failed check is a 20."}
    traits:
      - extras:
          - name: Sneak Attack
            needs: opening
            once_a_turn: true
            damage: {1: d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}
      - {from: 7, evasion: true}
    usual:
      priorities: [dex, con, wis, cha, int, str]
      improves_at: [4, 8, 10, 12, 16, 19]
      skills: [Stealth, Sleight of Hand, Perception, Acrobatics, Deception, Investigation]
      expertise: {1: 2, 6: 4}
      armour: *light
      weapons: [*rapier, *shortbow, *dagger]

  - name: Sorcerer
    applies: [Spellcasting]
    hit_die: 6
    saves: [con, cha]
    casts_with: cha
    actions:
      - {from: 2, name: Sorcery Points, takes: free, reach: self, uses: "{level}", note: Spend one on Metamagic or towards a slot.}
    usual:
      priorities: [cha, dex, con, wis, int, str]
      skills: [Arcana, Persuasion, Deception, Insight]
      weapons: [*crossbow, *dagger]
      learns:
        1 Fire Bolt, Ray of Frost, Shocking Grasp, Light, Magic Missile, Shield; 2 Burning Hands;
        3 Scorching Ray; 4 Mage Hand, Mage Armor; 5 Fireball; 6 Haste; 7 Ice Storm;
        8 Greater Invisibility; 9 Cone of Cold; 10 Prestidigitation, Hold Monster;
        11 Chain Lightning; 13 Finger of Death; 15 Sunburst; 17 Meteor Swarm

  - name: Warlock
    applies: [Pact Magic]
    hit_die: 8
    saves: [wis, cha]
    casts_with: cha
    pact: {1: [1], 2: [2], 3: [0, 2], 5: [0, 0, 2], 7: [0, 0, 0, 2], 9: [0, 0, 0, 0, 2], 11: [0, 0, 0, 0, 3], 17: [0, 0, 0, 0, 4]}
    actions:
      - {from: 20, name: Eldritch Master, takes: long, reach: self, uses: 1, note: A minute's plea brings back your slots.}
    usual:
      priorities: [cha, dex, con, wis, int, str]
      skills: [Arcana, Deception, Intimidation, Investigation]
      armour: *light
      weapons: [*crossbow, *dagger]
      # With the Fiend's spells.
      learns:
        1 Eldritch Blast, Chill Touch, Burning Hands, Hellish Rebuke; 2 Command; 3 Scorching Ray;
        4 Mage Hand, Hold Person; 5 Fireball; 6 Vampiric Touch; 7 Blight; 8 Banishment;
        9 Flame Strike; 10 Minor Illusion; 11 Hold Monster; 13 Dispel Magic; 15 Dimension Door;
        17 Wall of Fire; 19 Fly
      once_a_day: 11 Circle of Death; 13 Finger of Death; 15 Power Word Stun; 17 Power Word Kill

  - name: Wizard
    applies: [Spellcasting]
    prepares: true
    hit_die: 6
    saves: [int, wis]
    casts_with: int
    actions:
      - {name: Arcane Recovery, takes: long, reach: self, uses: 1, note: "On a short rest, regain slots worth half your level."}
    usual:
      priorities: [int, dex, con, wis, cha, str]
      skills: [Arcana, History, Investigation, Insight]
      weapons: [*dagger, *crossbow]
      learns:
        1 Fire Bolt, Ray of Frost, Mage Hand, Magic Missile, Shield, Sleep; 2 Mage Armor;
        3 Scorching Ray; 4 Light, Hold Person, Burning Hands; 5 Fireball; 6 Haste; 7 Ice Storm;
        8 Greater Invisibility, Lightning Bolt; 9 Cone of Cold; 10 Shocking Grasp, Hold Monster;
        11 Chain Lightning; 12 Disintegrate, Dispel Magic; 13 Finger of Death; 14 Misty Step;
        15 Sunburst; 16 Power Word Stun; 17 Meteor Swarm; 18 Power Word Kill; 19 Foresight; 20 Wish
