add_subdirectory(art)
add_subdirectory(starter_texts)
add_subdirectory(cli)
add_subdirectory(bench)
