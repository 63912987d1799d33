# It fails to link if play or common comes to need another area.
mythtrail_tests(play_tests NO_PROCESSES USES mythtrail_fake_ports mythtrail_paint_cairo mythtrail_screens_play mythtrail_script)
