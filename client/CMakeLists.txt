mythtrail_room(mythtrail_paint FOLDERS client/paint USES mythtrail_base mythtrail_art lib::cairo lib::qrencode)
mythtrail_room(mythtrail_ui FOLDERS client/ui USES mythtrail_base mythtrail_paint lib::threads)
mythtrail_room(mythtrail_window FOLDERS client/window USES mythtrail_base mythtrail_paint mythtrail_ui lib::sfml)
