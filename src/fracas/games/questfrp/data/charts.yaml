# The real charts are lost. These are ours, and meet the twelve results in the handbook's example.
# Beyond either edge of a chart, its last column stands.

attack chart:
  -9: {breaks: 1-3, miss: 4-95, shield_arm: none, weapon_arm: 96, left_leg: none, right_leg: 97, groin: none, abdomen: 98, chest: 99, head: 100, stand_in: all}
  -8: {breaks: 1-3, miss: 4-90, shield_arm: 91, weapon_arm: 92, left_leg: 93, right_leg: 94-95, groin: none, abdomen: 96-97, chest: 98, head: 99-100, stand_in: all}
  -7: {breaks: 1-3, miss: 4-85, shield_arm: 86, weapon_arm: 87-88, left_leg: 89-90, right_leg: 91-92, groin: 93, abdomen: 94-95, chest: 96-97, head: 98-100, stand_in: all}
  -6: {breaks: 1-3, miss: 4-80, shield_arm: 81-82, weapon_arm: 83-84, left_leg: 85-87, right_leg: 88-90, groin: 91, abdomen: 92-94, chest: 95-97, head: 98-100, stand_in: all}
  -5: {breaks: 1-3, miss: 4-75, shield_arm: 76-77, weapon_arm: 78-80, left_leg: 81-83, right_leg: 84-87, groin: 88, abdomen: 89-92, chest: 93-96, head: 97-100, stand_in: all}
  -4: {breaks: 1-3, miss: 4-70, shield_arm: 71-73, weapon_arm: 74-76, left_leg: 77-80, right_leg: 81-85, groin: 86, abdomen: 87-91, chest: 92-95, head: 96-100, stand_in: all}
  -3: {breaks: 1-3, miss: 4-65, shield_arm: 66-68, weapon_arm: 69-72, left_leg: 73-77, right_leg: 78-82, groin: 83-84, abdomen: 85-89, chest: 90-94, head: 95-100, stand_in: all}
  -2: {breaks: 1-3, miss: 4-60, shield_arm: 61-64, weapon_arm: 65-68, left_leg: 69-74, right_leg: 75-80, groin: 81-82, abdomen: 83-88, chest: 89-94, head: 95-100, stand_in: all}
  -1: {breaks: 1-3, miss: 4-55, shield_arm: 56-59, weapon_arm: 60-64, left_leg: 65-70, right_leg: 71-77, groin: 78-79, abdomen: 80-86, chest: 87-93, head: 94-100, stand_in: all}
  0: {breaks: 1-3, miss: 4-50, shield_arm: 51-55, weapon_arm: 56-60, left_leg: 61-67, right_leg: 68-75, groin: 76-77, abdomen: 78-85, chest: 86-92, head: 93-100, stand_in: all, aliases: [+0]}
  +1: {breaks: 1-3, miss: 4-45, shield_arm: 46-50, weapon_arm: 51-56, left_leg: 57-64, right_leg: 65-72, groin: 73-75, abdomen: 76-83, chest: 84-91, head: 92-100, stand_in: all, aliases: [1]}
  +2: {breaks: 1-3, miss: 4-40, shield_arm: 41-46, weapon_arm: 47-52, left_leg: 53-61, right_leg: 62-70, groin: 71-73, abdomen: 74-82, chest: 83-91, head: 92-100, stand_in: all, aliases: [2]}
  +3: {breaks: 1-2, miss: 3-35, shield_arm: 36-41, weapon_arm: 42-48, left_leg: 49-57, right_leg: 58-67, groin: 68-70, abdomen: 71-80, chest: 81-90, head: 91-100, stand_in: all, aliases: [3]}
  +4: {breaks: 1, miss: 2-30, shield_arm: 31-37, weapon_arm: 38-44, left_leg: 45-54, right_leg: 55-65, groin: 66-68, abdomen: 69-79, chest: 80-89, head: 90-100, stand_in: all, aliases: [4]}
  +5: {breaks: 1, miss: 2-25, shield_arm: 26-32, weapon_arm: 33-40, left_leg: 41-51, right_leg: 52-62, groin: 63-66, abdomen: 67-77, chest: 78-88, head: 89-100, stand_in: all, aliases: [5]}
  +6: {breaks: 1, miss: 2-20, shield_arm: 21-28, weapon_arm: 29-36, left_leg: 37-48, right_leg: 49-60, groin: 61-64, abdomen: 65-76, chest: 77-88, head: 89-100, stand_in: all, aliases: [6]}
  +7: {breaks: 1, miss: 2-15, shield_arm: 16-23, weapon_arm: 24-32, left_leg: 33-44, right_leg: 45-57, groin: 58-61, abdomen: 62-74, chest: 75-87, head: 88-100, stand_in: all, aliases: [7]}
  +8: {breaks: 1, miss: 2-10, shield_arm: 11-19, weapon_arm: 20-28, left_leg: 29-41, right_leg: 42-55, groin: 56-59, abdomen: 60-73, chest: 74-86, head: 87-100, stand_in: all, aliases: [8]}
  +9: {breaks: 1, miss: 2-5, shield_arm: 6-14, weapon_arm: 15-24, left_leg: 25-38, right_leg: 39-52, groin: 53-57, abdomen: 58-71, chest: 72-85, head: 86-100, stand_in: all, aliases: [9]}

stand-ins in attack chart:
  whole: ±2

parry chart:
  -9: {block: 96-100, stand_in: all}
  -8: {block: 91-100, stand_in: all}
  -7: {block: 86-100, stand_in: all}
  -6: {block: 81-100, stand_in: all}
  -5: {block: 76-100, stand_in: all}
  -4: {block: 71-100, stand_in: all}
  -3: {block: 66-100, stand_in: all}
  -2: {block: 61-100, stand_in: all}
  -1: {block: 56-100, stand_in: all}
  0: {block: 51-100, stand_in: all, aliases: [+0]}
  +1: {block: 46-100, stand_in: all, aliases: [1]}
  +2: {block: 41-100, stand_in: all, aliases: [2]}
  +3: {block: 36-100, stand_in: all, aliases: [3]}
  +4: {block: 31-100, stand_in: all, aliases: [4]}
  +5: {block: 26-100, stand_in: all, aliases: [5]}
  +6: {block: 21-100, stand_in: all, aliases: [6]}
  +7: {block: 16-100, stand_in: all, aliases: [7]}
  +8: {block: 11-100, stand_in: all, aliases: [8]}
  +9: {block: 6-100, stand_in: all, aliases: [9]}

stand-ins in parry chart:
  whole: ±2

# The subphases of a Round on which so many Blows fall.
blow schedule:
  1: {subphases: [15], stand_in: all}
  2: {subphases: [8, 23], stand_in: all}
  3: {subphases: [5, 15, 25], stand_in: all}
  4: {subphases: [4, 12, 19, 27], stand_in: all, plausible: {subphases: [[3, 12, 19, 26], [4, 12, 19, 27], [5, 12, 19, 28]]}}
  5: {subphases: [3, 9, 15, 21, 27], stand_in: all}
  6: {subphases: [3, 8, 13, 18, 23, 28], stand_in: all}
  7: {subphases: [3, 7, 11, 15, 20, 24, 28], stand_in: all}
  8: {subphases: [2, 6, 10, 14, 17, 21, 25, 29], stand_in: all}
  9: {subphases: [2, 5, 9, 12, 15, 19, 22, 25, 29], stand_in: all}
  10: {subphases: [2, 5, 8, 11, 14, 17, 20, 23, 26, 29], stand_in: all}
  11: {subphases: [2, 5, 7, 10, 13, 15, 18, 21, 24, 26, 29], stand_in: all}

stand-ins in blow schedule:
  plausible: {subphases: ±1}
  noun: Blow schedule
