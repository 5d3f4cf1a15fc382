-- Shows that scripts can reach the databases.
inEachDatabase(function() end)
return 'ok'
