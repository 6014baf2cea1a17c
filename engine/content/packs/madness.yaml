title: Madness
madness:
- id: fainting-fit
  roll: 11
  name: Fainting fit
  lasts: d6 minutes
  story: A hand flutters to the brow, and the floor rises politely to meet you.
  rule: 'Unconscious: turns are lost, and there is no defence.'
  effects: {loses_turns: true, defenceless: true}
- id: trembling
  roll: 12
  name: Trembling
  lasts: scene
  story: You rattle like the best china on a branch-line train.
  rule: −2 to all rolls while in this scene.
  effects: {modifier: -2}
- id: panic
  roll: 13
  name: Panic
  lasts: scene
  story: Every fibre of your being recalls a pressing engagement elsewhere.
  rule: Each turn, and before acting outside an encounter, test Luck or flee.
  effects: {turn_test: panic, gm_test: panic}
- id: dumbstruck
  roll: 14
  name: Dumbstruck
  lasts: d6 rounds
  story: You stand agape, a monument to your own astonishment.
  rule: Drops what is in hand, and Fast items. Turns are lost and there is no defence, but a friend can lead you.
  effects: {loses_turns: true, defenceless: true, drops_fast: true}
- id: get-them-off-me
  roll: 15
  name: Get them off me
  lasts: luck
  story: Beetles! In the cuffs, in the collar! Why does nobody else see the beetles?
  rule: Each turn costs 1 Stamina and is only a Luck test. A pass ends it.
  effects: {turn_cost: 1, turn_test: shake_off}
- id: unburden-yourself
  roll: 16
  name: Unburden yourself
  lasts: scene
  story: Your worldly goods have become unspeakably heavy, and quite beside the point.
  rule: Sheds the first 3 items at each End of Round, then huddles. Turns are lost.
  effects: {loses_turns: true, sheds: 3}
- id: wild-eyed
  roll: 21
  name: Wild eyed
  lasts: permanent
  story: Your stare now enters a room some moments before you do.
  rule: Unsettles people, is always remembered, and cannot blend in.
- id: tongues
  roll: 22
  name: Tongues
  lasts: d6 days
  story: Out pours a language taught at no respectable school.
  rule: 'Babbles without pause: quietly with effort, but never silently.'
  on_six: permanent
- id: mute
  roll: 23
  name: Mute
  lasts: d6 days
  story: Your voice has given notice and left no forwarding address.
  rule: Cannot speak.
  effects: {mute: true}
  on_six: permanent
- id: incomprehension
  roll: 24
  name: Incomprehension
  lasts: d6 days
  story: The alphabet, once so obliging, declines to know you.
  rule: Cannot read.
  on_six: permanent
- id: trichotillomania
  roll: 25
  name: Trichotillomania
  lasts: permanent
  story: Your fingers stray to your locks, to the lasting despair of your barber.
  rule: Pulls out hair, leaving bald patches. No penalty.
- id: hyperventilation
  roll: 26
  name: Hyperventilation
  lasts: 1 turn
  story: Air! Air! Will nobody loosen this collar?
  rule: The next turn is lost.
  effects: {loses_turns: true}
- id: dyskinesia
  roll: 31
  name: Dyskinesia
  lasts: permanent
  story: Your limbs have formed opinions, and air them at the worst moments.
  rule: Once a game session, the GM may call a Luck test against a spasm.
  effects: {gm_test: spasm, once_a_session: true}
- id: akathisia
  roll: 32
  name: Akathisia
  lasts: permanent
  story: No chair can hold you. You will be the ruin of many a good carpet.
  rule: Cannot keep still. No penalty.
- id: mental-callouses
  roll: 33
  name: Mental callouses
  lasts: null
  story: Something tender within you turns to boot leather. It is rather a relief.
  rule: Maximum Sanity falls by 1, then Sanity refills to it.
  effects: {max_sanity: -1, refills_sanity: true}
- id: steeled
  roll: 34
  name: Steeled
  lasts: null
  story: You look the abyss up and down, and find it common.
  rule: Maximum and current Sanity rise by 1.
  effects: {max_sanity: 1}
- id: cosmic-insight
  roll: 35
  name: Cosmic insight
  lasts: null
  story: The universe leaves its diary open, and you are not too well bred to look.
  rule: Learns a random spell at rank 1.
  effects: {teaches_spell: true}
- id: berserk
  roll: 36
  name: Berserk
  lasts: d6 turns
  story: A lifetime of good manners gives way all at once.
  rule: Gains d6 Skill, and must attack someone every turn.
  effects: {skill_dice: d6}
- id: nervous-vomiting
  roll: 41
  name: Nervous vomiting
  lasts: 1 round
  story: Luncheon makes an unannounced second appearance.
  rule: Loses 1 Stamina. Turns are lost until the round ends, and at least one is.
  effects: {loses_turns: true, owes_turn: true, cost: 1}
- id: strangely-fine
  roll: 42
  name: Strangely fine
  lasts: null
  story: You feel perfectly well. Your companions find this the most alarming thing of all.
  rule: No effect.
- id: gnashing-of-teeth
  roll: 43
  name: Gnashing of teeth
  lasts: null
  story: You bear it with a clenched jaw. The jaw bears it less well.
  rule: Loses d6 teeth.
  effects: {teeth: d6}
- id: kleptomania
  roll: 44
  name: Kleptomania
  lasts: permanent
  story: Other people's spoons have begun to follow you home.
  rule: The GM may put nearby things in your inventory, even a friend's.
- id: pyromania
  roll: 45
  name: Pyromania
  lasts: permanent
  story: How handsome the candle looks tonight, and how lonely the curtains.
  rule: Each hour near fire, test Luck or burn something that matters.
  effects: {gm_test: fire}
- id: compulsive-diet
  roll: 46
  name: Compulsive diet
  lasts: d6 months
  story: You discover a refined palate for coal, buttons and sealing wax.
  rule: Eats something inedible, losing 1 Stamina a day.
  on_six: permanent
  effects: {daily_cost: 1}
- id: hysterical-laughter
  roll: 51
  name: Hysterical laughter
  lasts: d6 hours
  story: At last you see the joke. It is a very long one.
  rule: Cannot stop laughing.
  on_six: dies
- id: auditory-hallucinations
  roll: 52
  name: Auditory hallucinations
  lasts: d6 days
  story: A committee has convened behind your left ear, and it does not approve.
  rule: −1 to all rolls.
  on_six: permanent
  effects: {modifier: -1}
- id: delirium
  roll: 53
  name: Delirium
  lasts: d6 days
  story: You are fairly sure that it is Thursday, and that you are a lighthouse.
  rule: 'Lost and confused: −4 to all rolls.'
  on_six: permanent
  effects: {modifier: -4}
- id: mad-flight
  roll: 54
  name: Mad flight
  lasts: d6 turns
  story: You take your leave at a gallop, without troubling the door.
  rule: 'The GM picks: a window (one fall, d6 per 2 metres) or the wall (Club damage each turn).'
  effects: {flight: true}
- id: auto-mutilation
  roll: 55
  name: Auto mutilation
  lasts: luck
  story: Your own hand turns traitor.
  rule: Each turn deals your own weapon's damage and is only a Luck test. A pass ends it. You may still defend.
  effects: {turn_weapon: true, turn_test: shake_off}
- id: never-the-same-again
  roll: 56
  name: Never the same again
  lasts: null
  story: A small lamp goes out in an upper window of the mind.
  rule: Maximum Sanity falls by 1.
  effects: {max_sanity: -1}
- id: screaming-forever
  roll: 61
  name: Screaming forever
  lasts: d6 days
  story: You begin a scream, and find no natural place to end it.
  rule: Screams throughout, and is then Mute for good.
  effects: {becomes: 23}
- id: hysterical-blindness
  roll: 62
  name: Hysterical blindness
  lasts: d6 turns
  story: Your eyes have seen quite enough, and draw the blinds.
  rule: Blind, then fully recovered.
- id: animal-scream
  roll: 63
  name: Animal scream
  lasts: scene
  story: From your throat comes a noise unknown to the Zoological Society.
  rule: Screams until led away. Every other character tests Sanity at 0/d6, once a scene.
  effects: {scream: 0/d6}
- id: it-cannot-be-unseen
  roll: 64
  name: It cannot be unseen
  lasts: null
  story: The sight has taken lodgings behind your eyes, and you are desperate to evict it.
  rule: Test Luck. Failure costs 3d6 Stamina, and your sight for good.
  effects: {onset_test: unseen}
- id: fugue-state
  roll: 65
  name: Fugue state
  lasts: session
  story: You are not at home to callers. Someone with your face carries on regardless.
  rule: Earns no experience this game session, and wakes confused at the next.
  effects: {no_ticks: true}
- id: scared-to-death
  roll: 66
  name: Scared to death
  lasts: null
  story: Your heart, having reviewed the evidence, tenders its resignation.
  rule: Dies.
  effects: {kills: true}
