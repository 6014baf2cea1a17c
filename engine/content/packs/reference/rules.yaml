# What /lookup says of a rule, as this bot plays it. One with no `game` holds in both.
- name: Initiative
  aliases: [Token bag, Tokens]
  lines:
  - Each ally has a token for each point of Initiative, the enemies share one colour, and one token ends the round.
  - A draw takes one at random, so you may act twice in a round or not at all. The GM can pick another method.
- name: End of Round
  lines: [Every token goes back in the bag. Ongoing damage is dealt, and durations in rounds count down.]
- name: Delay
  lines: [Your token goes back in the bag, to be drawn again or not. In clockwork order you act last.]
- name: Sanity
  aliases: [Horror, Drain]
  lines:
  - Roll 2d6. Equal to or under your Sanity passes, and double 6 always fails.
  - A drain such as 1/d6 costs 1 on a pass and d6 on a failure. Only a safe night's rest restores Sanity.
- name: Madness
  lines: [Any loss that leaves your Sanity below 0 brings a roll on the d66 table. The bot applies it and counts its time.]
- name: Luck
  aliases: [Test Luck]
  lines:
  - Roll 2d6 at or under your Luck, which then falls by 1, pass or fail. Declining fails for free.
  - In a fight it can win a tie, or add 2 to the damage roll. Whoever has no Luck tests Skill.
- name: Strain
  aliases: [Auction]
  lines:
  - Strain fills inventory slots until you rest.
  - In an auction each side bids some, and the higher bid gets its way. A tie is a stalemate, and costs nothing.
- name: Encumbrance
  aliases: [Inventory, Slots, IV]
  lines:
  - Unless the GM has changed it you have 10 slots, and your IV is 10 less those filled. From 11 you are Encumbered, and from 16 Immobilised.
  - In a fight, what is in one of your 3 Fast slots is free to grab. Anything else takes your action.
- name: Mob
  lines:
  - Many monsters as one combatant, with an extra token or two and the HP of half their number.
  - Damage cleaves from one into the next, and at 0 the rest rout. In 5e a mob attacks with advantage.
- name: Bystander
  lines: [Someone on neither side. No tactic attacks them, and no victory waits for them.]
- name: Group test
  lines: [Everyone named rolls, on one card. In 5e the group succeeds if half of it reaches the DC.]

- name: Attack
  game: troika
  aliases: [Melee, Exchange]
  lines:
  - Both sides roll 2d6 + Skill + their weapon skill. The higher total deals damage, whoever started it, and a tie hurts nobody.
  - The target of a shot cannot hurt back. In melee, a ranged weapon is a Club.
- name: Mighty Blow
  game: troika
  aliases: [Critical hit]
  lines: [Double 6 wins the exchange and doubles the damage. If both sides roll it, their weapons shatter.]
- name: Fumble
  game: troika
  lines: [Double 1 loses the exchange, and gives the foe +1 on the damage roll. If both sides roll it, both are hit.]
- name: Damage
  game: troika
  aliases: [Armour]
  lines: ["Roll d6, add bonuses, take off armour (0 to 4, and 1 more for a shield), and read the weapon's row."]
- name: Aim
  game: troika
  lines: [Spend a turn. Your next shot rolls twice and keeps the better.]
- name: Cover
  game: troika
  lines: [It adds 1 to 6 to the defender's roll, or comes off an attack made unawares.]
- name: Unawares
  game: troika
  aliases: [Surprise]
  lines: [Roll under your Skill and weapon skill. No blow comes back, and the damage roll has +2.]
- name: Grapple
  game: troika
  lines:
  - Wrestling, or half your rank in Strength, against theirs. A win knocks them down, and double 6 knocks them out for d6 rounds.
  - A loss takes their blow, doubled on a fumble.
- name: Shooting into melee
  game: troika
  lines: [A hit lands at random, on the target or on whoever has been fighting them.]
- name: Knocked down
  game: troika
  kind: condition
  lines: ["−2 to attacks, defence, contests and damage rolls against those standing, until a turn is spent getting up."]
- name: Burning
  game: troika
  kind: condition
  aliases: [Fire, Poison]
  lines: [At each End of Round a Luck test ends fire or poison. Failing costs d6 Stamina.]
- name: Drowning
  game: troika
  kind: condition
  lines: [At each End of Round a Swim test ends it. Failing costs d6, and one more d6 each time.]
- name: Dying
  game: troika
  aliases: [Death, Stamina]
  lines: [Below 0 Stamina is dead. At exactly 0 an ally takes no turns, and dies at the next End of Round unless healed.]
- name: Skill test
  game: troika
  aliases: [Roll under, Roll versus]
  lines: [Roll 2d6 at or under Skill + rank. Double 6 always fails. In a contest both add 2d6 to theirs, and the higher wins.]
- name: Casting
  game: troika
  aliases: [Magic, "Oops!"]
  lines: ["Pay the cost in Stamina, pass or fail, and roll under Skill + rank. Double 1 always works. Double 6 fails, and rolls on the Oops! table."]
- name: Advancement
  game: troika
  aliases: [Ticks]
  lines: [A success ticks the skill. After a night's rest, you can try to raise three ticked skills.]
- name: Rest
  game: troika
  lines: ["A safe night restores Stamina, Luck and Sanity, and clears Strain. A rough one leaves out Sanity. A breather clears only Strain."]

- name: Attack
  game: 5e
  aliases: [Armour Class]
  lines: [A d20 and your bonus must reach the target's AC. A 1 always misses.]
- name: Critical hit
  game: 5e
  lines: [A 20 always hits, and doubles the damage dice.]
- name: Advantage
  game: 5e
  aliases: [Disadvantage]
  lines: [Roll two d20s. Advantage keeps the higher and disadvantage the lower. Any of one cancels all of the other.]
- name: Cover
  game: 5e
  lines: [Half cover adds 2 to AC, and three-quarters 5. Give it as the attack's cover.]
- name: Opportunity attack
  game: 5e
  aliases: [Reaction]
  lines: [One melee attack on a foe who leaves your reach. Type /attack out of turn. Your reaction returns with your next turn.]
- name: Bonus action
  game: 5e
  lines: [One a turn, where a spell or feature allows it. Take it first, since your action ends the turn.]
- name: Saving throw
  game: 5e
  lines: [A d20 and your bonus for that ability must reach the DC.]
- name: Ability check
  game: 5e
  aliases: [Skill check]
  lines: [A d20 and your bonus for the skill or the ability. In a contest the higher total wins, and a tie changes nothing.]
- name: Concentration
  game: 5e
  lines:
  - A second such spell ends the first, and so does being incapacitated.
  - "Damage calls for a Constitution save: DC 10, or half the damage if that is more."
- name: Death saves
  game: 5e
  aliases: [Dying, Death]
  lines:
  - At 0 HP you are down. If the table uses death saves, 10 or more succeeds, and three either way decide. A 1 counts twice, and a 20 gives 1 HP.
  - Damage is a failure, and a critical hit is two. A DC 10 Medicine check stabilises.
- name: Resistance
  game: 5e
  aliases: [Vulnerability, Immunity]
  lines: ["Resistance halves that type of damage, vulnerability doubles it, and immunity stops it. They apply after a save's half."]
- name: Temporary HP
  game: 5e
  lines: [They are lost first, do not stack, and end with a night's rest.]
- name: Spell slots
  game: 5e
  aliases: [Casting, Upcasting]
  lines: [A spell spends the lowest slot that will do, unless you give a level. One levelled spell a turn. Cantrips are free.]
- name: Short rest
  game: 5e
  aliases: [Hit Dice]
  lines: [An hour. It refills some features, and each Hit Die that you spend heals its roll plus Constitution.]
- name: Long rest
  game: 5e
  aliases: [Rest]
  lines: ["A night. It refills HP, slots, features and half your Hit Dice."]
- name: Legendary actions
  game: 5e
  lines: [A great monster may take one after a character's turn. They refill at End of Round.]
