mythtrail_room(shopping-list PROGRAM
  FOLDERS examples
  USES mythtrail_base mythtrail_sync mythtrail_sync_links mythtrail_sync_net lib::threads)

add_test(NAME Example.ShoppingList COMMAND shopping-list)
set_tests_properties(Example.ShoppingList PROPERTIES
  PASS_REGULAR_EXPRESSION "^Ana still needs: apples bread\nBen still needs: apples bread\n$")
