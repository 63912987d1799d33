mythtrail_room(mythtrail-starter-texts PROGRAM FOLDERS tools/starter_texts USES mythtrail_base mythtrail_rules)
