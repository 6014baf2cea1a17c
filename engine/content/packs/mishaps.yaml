title: Oops!
mishaps:
- id: pig
  roll: 11
  name: Pig
  lasts: until ended
  rule: You are a pig, and a rather good one.
- id: rejuvenated
  roll: 12
  name: Rejuvenated
  lasts: permanent
  rule: You are 25 years younger. It is to be hoped that you had them to spare.
- id: herring
  roll: 13
  name: Herring
  reach: many
  rule: Herring and seawater descend on everyone near.
- id: languageless
  roll: 14
  name: Languageless
  lasts: until ended
  rule: Every language that you knew has left in a body.
- id: hiccups
  roll: 15
  name: Hiccups
  lasts: until ended
  rule: 'Hiccups, at every important syllable: −4 to casting until dispelled.'
  effects: {casting: -4}
- id: tail
  roll: 16
  name: Tail
  lasts: permanent
  rule: You have a tail. Your tailor must be told.
- id: butterflies
  roll: 21
  name: Butterflies
  rule: Your money turns to butterflies, and goes to see the world.
  effects: {loses_money: true}
- id: an-orc
  roll: 22
  name: An Orc
  rule: An Orc appears at your elbow, as surprised as anyone.
  effects: {summons: Orc}
- id: fiery-glance
  roll: 23
  name: Fiery glance
  lasts: until ended
  rule: While your eyes are open, they loose Fire Bolts at nothing in particular.
- id: hot-foot
  roll: 24
  name: Hot foot
  reach: many
  rule: Every shoe near you catches fire.
- id: horns
  roll: 25
  name: Horns
  lasts: permanent
  rule: You grow a pair of small, neat horns.
- id: hairless
  roll: 26
  name: Hairless
  lasts: permanent
  rule: Every hair on your body resigns.
- id: bouquet
  roll: 31
  name: Bouquet
  reach: many
  rule: The weapons of those near become flowers.
- id: new-face
  roll: 32
  name: New face
  lasts: permanent
  rule: You have a new face. Everyone agrees that it is an improvement.
- id: gone
  roll: 33
  name: Gone
  rule: You vanish for ever, without so much as a note.
  effects: {vanishes: true}
- id: throttled
  roll: 34
  name: Throttled
  lasts: until ended
  rule: Your own hands turn on you, and choke you senseless.
  effects: {loses_turns: true, defenceless: true, wakes: true}
- id: quickening
  roll: 35
  name: Quickening
  rule: All dead animal matter nearby wakes up, luncheon and boots included.
- id: a-double
  roll: 36
  name: A double
  rule: You cough up a copy of yourself, who goes off to ruin your good name.
- id: pigs-all-round
  roll: 41
  name: Pigs all round
  reach: many
  borne: A pig.
  lasts: until ended
  rule: Everyone near, except you, becomes a pig.
- id: swollen-head
  roll: 42
  name: Swollen head
  lasts: until ended
  rule: 'Your head swells alarmingly. A blow of 5 or more calls a Luck test, or it bursts: death, and 2d6 to those near.'
  effects: {bursts_at: 5}
- id: blight
  roll: 43
  name: Blight
  rule: Every plant for a mile around lies down and dies.
- id: the-pool
  roll: 44
  name: The pool
  reach: many
  rule: A pool opens, and drags you and those near to some other sphere.
- id: curds
  roll: 45
  name: Curds
  rule: Every open liquid within 12 m is now curdled milk.
- id: boneless
  roll: 46
  name: Boneless
  reach: one
  borne: Has no bones, and loses turns.
  lasts: d6 hours
  rule: A bystander's bones take a holiday, and they lose their turns.
  effects: {loses_turns: true}
- id: a-talking-possession
  roll: 51
  name: A talking possession
  lasts: until ended
  rule: One of your belongings wakes, and has a good deal to say.
- id: a-visitor
  roll: 52
  name: A visitor
  rule: A portal admits an angel or a demon. It is hard to say which is worse.
- id: hurled
  roll: 53
  name: Hurled
  rule: You are thrown 50 m, in no direction that you chose.
- id: coughing-fit
  roll: 54
  name: Coughing fit
  lasts: d6 turns
  rule: You cough and cough, and at the end of it come d6 Gremlins.
  effects: {summons: Gremlin, summoned: d6, summons_at_end: true}
- id: vast-beard
  roll: 55
  name: Vast beard
  lasts: until ended
  rule: 'A beard of geological size: −2 to all rolls until it is tamed.'
  effects: {modifier: -2}
- id: twenty-today
  roll: 56
  name: Twenty today
  rule: You are twenty years old today. Many happy returns.
- id: a-pig-instead
  roll: 61
  name: A pig instead
  rule: There is no spell. There is, however, a pig.
- id: toothless
  roll: 62
  name: Toothless
  lasts: 1 hour
  rule: 'Your teeth step out for an hour: −4 to casting.'
  effects: {casting: -4}
- id: the-wrong-spell
  roll: 63
  name: The wrong spell
  rule: Quite another spell arrives at the same address.
  effects: {recasts: true}
- id: foul-mouth
  roll: 64
  name: Foul mouth
  lasts: d6 hours
  rule: You can say nothing but oaths, and cannot cast.
  effects: {no_casting: true}
- id: sneeze
  roll: 65
  name: Sneeze
  reach: many
  resist: true
  rule: A monumental sneeze. Those in front test Luck, or fall and take d6.
  effects: {knocks_down: true, wounds: d6}
- id: runaway-spell
  roll: 66
  name: Runaway spell
  lasts: until ended
  rule: The spell goes off again and again, at anything, until you are subdued.
