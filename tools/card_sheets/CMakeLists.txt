mythtrail_room(mythtrail-card-sheets PROGRAM
  FOLDERS tools/card_sheets
  USES mythtrail_base mythtrail_rules mythtrail_paint mythtrail_paint_cairo mythtrail_card_paint mythtrail_disk
       mythtrail_installation mythtrail_languages)
add_dependencies(mythtrail-card-sheets mythtrail_art_pack mythtrail_catalogues)
