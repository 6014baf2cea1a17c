title: What's in the box?
box:
- id: boxes
  roll: 1
  seen: A smaller box. Inside that, a smaller box. Somebody evidently thinks this is funny.
  secret: Box number {} is the last, and is a portal to a dead sorcerer's hoard. Past the 20th or so, opening them
    takes fine instruments and an expert.
  dice: d100
- id: head
  roll: 2
  seen: A severed head gazes up from the straw. It is the opener's own.
  secret: 'An illusion. The opener tests Luck: failure is death by fright, and a pass finds the nose-sized ruby
    that powers it.'
- id: skittles
  roll: 3
  seen: Skittles, in every colour.
- id: wax
  roll: 4
  seen: A lump of wax with something dark at its heart. It tastes of brown bread.
  secret: 'When they break the wax, spring it. It is even odds: nerve gas (test Luck or lose 1 Skill for good),
    or a lead bar that turns anything chewable into a ration.'
- id: parlour
  roll: 5
  seen: The parlour of a very small couple. He fires a warning shot; she makes off with the valuables.
  secret: They leave behind tiny silverware worth {} coins. It lies on the ground, to be taken.
  dice: 2d6
  leaves: tiny silverware
- id: yellow-skittles
  roll: 6
  seen: Skittles, but only the yellow ones.
