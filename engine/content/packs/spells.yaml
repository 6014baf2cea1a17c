title: Spells
spells:
- id: affix
  roll: 13
  name: Affix
  cost: 3
  reach: one
  borne: 'Pinned to the moment: loses turns, and takes no damage.'
  lasts: 3 minutes
  rule: 'The target is pinned to the moment like a moth: it loses its turns and takes no damage.'
  effects: {loses_turns: true, defenceless: true, invulnerable: true}
- id: amity
  name: Amity
  cost: 4
  reach: one
  resist: true
  rule: The target recalls, with a rush of warmth, that you were at school together.
- id: animate
  roll: 12
  name: Animate
  cost: 2
  reach: caster
  rule: An object no bigger than a baby gets up and does as it is told.
- id: assassins-dagger
  roll: 11
  name: Assassin's Dagger
  cost: 3
  reach: one
  rule: An object sets out to find someone, however far, and bumps them until further notice.
- id: assume-shape
  roll: 14
  name: Assume Shape
  cost: 4
  reach: caster
  lasts: until ended
  rule: You pass for an object, anything from a teacup to a piano.
- id: astral-reach
  name: Astral Reach
  cost: 1
  reach: caster
  rule: Your arm goes into one opening and comes out in a container that you know.
- id: babble
  name: Babble
  cost: 2
  reach: one
  rule: Whatever the target means to say arrives as porridge.
- id: banish-spirit
  roll: 22
  name: Banish Spirit
  cost: 6
  reach: one
  resist: true
  rule: A spirit is shown the door, and must haunt somewhere else.
- id: befuddle
  roll: 15
  name: Befuddle
  cost: 1
  reach: one
  borne: 'Muddled: −1 to all rolls.'
  lasts: 3 minutes
  rule: 'One touch rearranges the target''s mental furniture: −1 to all rolls.'
  effects: {modifier: -1}
- id: blood-shroud
  name: Blood Shroud
  cost: 4
  reach: friend
  borne: The demon whose blood it is takes no notice of them.
  lasts: 6 hours
  rule: Dab on a demon's blood, and that demon cuts you dead.
- id: breach
  roll: 16
  name: Breach
  cost: 2
  reach: caster
  lasts: 9 minutes
  rule: Stone, fire and water take the shape of your hands like warm wax.
- id: brittle-twigs
  name: Brittle Twigs
  cost: 2
  reach: one
  resist: true
  rule: Somewhere in the target, a bone gives a small dry cough.
- id: callous-strike
  name: Callous Strike
  cost: 1
  reach: one
  rule: Fight one melee exchange with your weapon against anyone in sight, without the walk.
  rite: exchange
- id: coal-resolve
  name: Coal Resolve
  cost: 1
  reach: friend
  lasts: until a rest
  rule: The heart becomes a cinder, proof against pain and mind control.
- id: cockroach
  roll: 24
  name: Cockroach
  cost: 5
  reach: one
  resist: true
  borne: A cockroach, with all that this implies.
  lasts: permanent
  rule: The target is demoted to something small that lives behind the stove.
- id: cone-of-air
  roll: 21
  name: Cone of Air
  cost: 2
  reach: friend
  borne: Has a private supply of air.
  lasts: 12 minutes
  rule: Whoever you touch has a private supply of air.
- id: darkness
  name: Darkness
  cost: 3
  reach: caster
  borne: Keeps up a ball of midnight, which will not be moved.
  lasts: 3 minutes
  rule: A ball of midnight settles within 5 m, and will not be moved.
- id: darksee
  roll: 25
  name: Darksee
  cost: 1
  reach: friend
  lasts: until ended
  rule: Darkness is as clear as noon, but in light all rolls are at −4.
- id: diminish
  roll: 26
  name: Diminish
  cost: 2
  reach: one
  resist: true
  borne: Half the usual size.
  lasts: 3 minutes
  rule: The target is reissued at half the size.
- id: drown
  name: Drown
  cost: 4
  reach: one
  resist: true
  borne: 'Drowning: loses turns, and tests Luck on each to end it.'
  lasts: luck
  rule: The sea moves into the target's lungs. It loses its turns and drowns, testing Luck again each turn.
  effects: {loses_turns: true, hazard: drowning, struggles: true}
- id: earthquake
  roll: 31
  name: Earthquake
  cost: 5
  reach: many
  resist: true
  rule: The ground yawns, and all within 30 m fall in and take falling damage.
- id: ember
  roll: 23
  name: Ember
  cost: 2
  reach: caster
  rule: A modest bonfire presents itself within 12 m.
- id: exchange-shape
  name: Exchange Shape
  cost: 5
  reach: one
  borne: Lives in the caster's body, and the caster in theirs.
  lasts: until ended
  rule: You and whoever you touch move into one another's bodies.
- id: exorcism
  name: Exorcism
  cost: 1
  reach: one
  rule: Roll Versus the possessing spirit to evict it. On a fumble it lodges with you instead.
  rite: exorcism
- id: explode
  name: Explode
  cost: 5
  reach: many
  rule: 'Something goes off: damage as a Gigantic, Large, Modest or Small Beast within 6, 12, 18 or 24 m.'
  effects: {strikes: Gigantic Beast}
  further: {within 12 m: Large Beast, within 18 m: Modest Beast, within 24 m: Small Beast}
- id: farseeing
  roll: 35
  name: Farseeing
  cost: 2
  reach: friend
  lasts: until ended
  rule: The eyes read a newspaper miles off, and miss the step in front of them.
- id: fear
  roll: 32
  name: Fear
  cost: 1
  reach: one
  resist: true
  rule: The target finds you unspeakable, and flees or cowers.
- id: find
  roll: 36
  name: Find
  cost: 2
  reach: caster
  rule: You learn the compass bearing of one particular thing.
- id: fire-bolt
  roll: 33
  name: Fire Bolt
  cost: 1
  reach: one
  rule: A dart of flame calls on one target within 20 m.
  effects: {row: [3, 3, 5, 7, 9, 12, 16], damage_type: fire}
- id: flash
  roll: 34
  name: Flash
  cost: 3
  reach: many
  resist: true
  borne: Blind.
  lasts: d6 minutes
  rule: A most inconsiderate light blinds all within 20 m.
- id: gills
  name: Gills
  cost: 3
  reach: one
  resist: true
  borne: Breathes water, and cannot breathe air.
  lasts: until ended
  rule: One touch trades lungs for gills, whether or not there is water.
- id: grow
  roll: 41
  name: Grow
  cost: 2
  reach: one
  resist: true
  borne: Half as big again.
  lasts: 3 minutes
  rule: The target becomes half as big again, to the distress of its seams.
- id: helping-hands
  roll: 43
  name: Helping Hands
  cost: 1
  reach: caster
  lasts: until ended
  rule: Hands sprout from a surface and make themselves useful.
- id: hurricane
  roll: 42
  name: Hurricane
  cost: 5
  reach: many
  resist: true
  borne: Each turn in the open, tests Luck or is knocked down for d3 damage.
  lasts: 10 minutes
  rule: All within 30 m are knocked down for d3 damage, and test again each turn in the open.
  effects: {knocks_down: true, wounds: d3, turn_test: again}
- id: illusion
  roll: 44
  name: Illusion
  cost: 2
  reach: many
  resist: true
  borne: Perceives whatever the caster pleases.
  lasts: until ended
  rule: Each viewer perceives what you please. The cost is for each of them.
  per_target: true
- id: invisibility
  roll: 45
  name: Invisibility
  cost: 3
  reach: friend
  lasts: 3 minutes
  rule: Nothing can be seen of them, though a faint noise gives the game away.
- id: ironhand
  name: Ironhand
  cost: 3
  reach: friend
  lasts: 3 minutes
  rule: 'A hand of metal: +1 Skill, and small fires do no harm.'
  effects: {skill_dice: '1'}
- id: jolt
  roll: 46
  name: Jolt
  cost: 1
  reach: one
  rule: A spark leaps to one target, and takes no notice of armour.
  effects: {row: [2, 2, 3, 3, 5, 7, 9], ignores_armour: true}
- id: languages
  roll: 53
  name: Languages
  cost: 1
  reach: friend
  lasts: scene
  rule: For one conversation, every tongue is a mother tongue.
- id: leech
  name: Leech
  cost: 2
  reach: one
  rule: Your touch draws 2d6 Stamina, and you keep half.
  effects: {wounds: 2d6, leeches: true}
- id: levitate
  roll: 54
  name: Levitate
  cost: 2
  reach: friend
  lasts: 3 minutes
  rule: The feet take polite leave of the floor.
- id: life-line
  name: Life Line
  cost: 1
  reach: one
  borne: Need not breathe or eat while the caster does, and shares the caster's fate.
  lasts: 1 day
  rule: You breathe and dine on another's behalf, and share their fate.
- id: light
  roll: 51
  name: Light
  cost: 1
  reach: caster
  lasts: 6 hours
  rule: An orb as bright as a torch attends you.
- id: lock
  roll: 52
  name: Lock
  cost: 1
  reach: caster
  rule: Something that can be locked is, and means it.
- id: mirror-selves
  name: Mirror Selves
  cost: 3
  reach: caster
  lasts: 12 minutes
  rule: There are three of you, and a hit finds the real one 1 time in 3.
  effects: {decoys: 2}
- id: natter
  name: Natter
  cost: 1
  reach: one
  rule: A short sentence of yours comes out of someone else's mouth.
- id: open
  name: Open
  cost: 1
  reach: caster
  rule: An ordinary lock, or a Lock spell, thinks better of it.
- id: peace
  name: Peace
  cost: 2
  reach: many
  resist: true
  rule: Two combatants lose their taste for the fight, though they still defend themselves.
- id: poison
  name: Poison
  cost: 1
  reach: caster
  borne: Has poisoned a drink. Whoever tries it takes 4 damage, then 1 a turn until a Luck test passes.
  lasts: 1 hour
  rule: 'A drink turns treacherous: 4 damage, then 1 a turn until a Luck test passes.'
- id: posthumous-vitality
  name: Posthumous Vitality
  cost: 5
  reach: one
  rule: Roll 2d6 + Skill + rank over a corpse. At 13 it bursts, at 15 it walks for a day, and at 17 for good.
  rite: raising
- id: presence
  name: Presence
  cost: 1
  reach: many
  rule: There is a distinct feeling of being watched.
- id: protection-from-rain
  name: Protection from Rain
  cost: 1
  reach: caster
  lasts: scene
  rule: For one shower, the rain falls on other people.
- id: purple-lens
  name: Purple Lens
  cost: 1
  reach: friend
  lasts: until ended
  rule: Everything seems perfectly lovely, whatever it is.
- id: quench
  name: Quench
  cost: 1
  reach: caster
  rule: A small flame is put out.
- id: read-entrails
  name: Read Entrails
  cost: 1
  reach: caster
  rule: A creature's insides answer one question. The greater the beast, the better the answer.
- id: read-stars
  name: Read Stars
  cost: 1
  reach: caster
  rule: The heavens tell you which way is which.
- id: see-through
  name: See Through
  cost: 1
  reach: caster
  rule: Up to 30 cm of anything but lead or silver turns clear as a shop window.
- id: sentry
  roll: 55
  name: Sentry
  cost: 1
  reach: caster
  lasts: until ended
  rule: A scrap of your mind keeps watch far off. −1 to all rolls, and 2d6 Stamina if it is harmed.
  effects: {modifier: -1}
- id: shatter
  roll: 56
  name: Shatter
  cost: 3
  reach: one
  resist: true
  rule: Something brittle, no bigger than an umbrella, goes to pieces.
- id: skeletal-counsel
  name: Skeletal Counsel
  cost: 3
  reach: caster
  rule: A skull is prevailed upon to answer one question.
- id: sleep
  roll: 61
  name: Sleep
  cost: 2
  reach: one
  resist: true
  borne: 'Asleep: loses turns, and cannot defend, until woken or hurt.'
  lasts: until ended
  rule: The target nods off, and loses its turns until woken or hurt.
  effects: {loses_turns: true, defenceless: true, wakes: true}
- id: slide-skywards
  name: Slide Skywards
  cost: 6
  reach: caster
  rule: You step between one pair of mirrors, and out from between another.
- id: starry-orb
  name: Starry Orb
  cost: 4
  reach: many
  resist: true
  borne: Gapes at a little cosmos, and loses turns.
  lasts: 3 minutes
  rule: Every thinking onlooker gapes at a little cosmos, and loses their turns.
  effects: {loses_turns: true}
- id: teleport
  name: Teleport
  cost: 10
  reach: friend
  rule: You, or someone else, can be anywhere in this sphere. An unfamiliar place calls for a Luck test.
- id: thought-vapour
  name: Thought Vapour
  cost: 1
  reach: caster
  rule: Other people's feelings become plain to the nose.
- id: thunder
  roll: 62
  name: Thunder
  cost: 2
  reach: many
  resist: true
  rule: A tremendous report deafens all within 24 m.
- id: tongue-twister
  roll: 63
  name: Tongue Twister
  cost: 2
  reach: one
  resist: true
  borne: Cannot speak for the knot in their tongue.
  lasts: until ended
  rule: The target's tongue is tied in an actual knot.
- id: torpor
  name: Torpor
  cost: 3
  reach: caster
  lasts: until ended
  rule: 'You are dead for all practical purposes, and dimly aware of it: turns are lost, and there is no defence.'
  effects: {loses_turns: true, defenceless: true}
- id: true-seeing
  name: True Seeing
  cost: 3
  reach: friend
  lasts: 10 minutes
  rule: Illusions are seen for the shabby things that they are.
- id: undo
  roll: 64
  name: Undo
  cost: 0
  reach: one
  rule: Roll Versus the original casting to unpick a spell, at twice its cost.
  rite: undoing
- id: ward
  roll: 65
  name: Ward
  cost: 1
  reach: caster
  rule: Cast in reply to a shot, it sends the missile elsewhere.
- id: wall-of-power
  roll: 66
  name: Wall of Power
  cost: 2
  reach: caster
  borne: Under a dome that admits nobody, and does d6 damage to those who knock.
  lasts: 12 minutes
  rule: A dome admits no callers of any kind, and does d6 damage to those who knock.
- id: web
  name: Web
  cost: 2
  reach: many
  resist: true
  borne: 'Stuck fast: loses turns, and cannot defend.'
  lasts: 12 rounds
  rule: 'All in a 12 m cone are stuck fast in something unmentionable: turns are lost, and there is no defence.'
  effects: {loses_turns: true, defenceless: true}
- id: zed
  name: Zed
  cost: 0
  reach: caster
  rule: Nobody knows what it does. Nobody who cast it has been seen again.
  effects: {vanishes: true}
