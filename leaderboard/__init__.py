"""Result rows and published figures. A package only so that they ship in the wheel."""
