- name: Dodge
  reach: self
  inflicts:
    name: Dodging
    lasts: until the start of your next turn
    effects: {fifth: {disadvantage: [attacked], advantage: [dex_save]}}
- {name: Escape, reach: self, escapes: true, note: An Athletics or Acrobatics check against what holds you.}
