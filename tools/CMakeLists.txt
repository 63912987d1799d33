add_subdirectory(art)
add_subdirectory(cli)
add_subdirectory(bench)
