/**
 * The pack, easiest first, as options by id. In a plan, `/` ends a row, `#` is a wall, `-` the floor,
 * `@` the porter, `$` a box and `.` a goal. On a goal, a box is `*` and the porter `+`.
 */
export const levels = {
  doorstep: { plan: "#---#/@$--./#---#" },
  corner: { plan: "@---/-$#-/----/#--." },
  pair: { plan: "#-#.-/--$.-/--$--/#-@#-" },
  alcove: { plan: "#--#./---$-/--$#-/#.-@-" },
  hallway: { plan: "#--#./-$-#-/-#-#@/.--$-/#----" },
  pantry: { plan: "#--../#-$-#/@$$--/-.-#-/##---" },
  cellar: { plan: "#.--$-/@--#-./##-#$-/#--$--/##.#--" },
  attic: { plan: "---#-./#$---./#@#-$-/.--$-#/###--#" },
  warehouse: { plan: "-##---/@--.#-/-$#--./#-$$-#/#---.#" },
};
