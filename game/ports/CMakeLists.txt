mythtrail_room(mythtrail_ports FOLDERS game/ports USES mythtrail_base)
