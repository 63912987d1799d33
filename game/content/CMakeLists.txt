mythtrail_room(mythtrail_art FOLDERS game/content/art)

mythtrail_room(mythtrail_content FOLDERS game/content)
mythtrail_embed_content(mythtrail_content)
