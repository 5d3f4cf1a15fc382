<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>libraries</artifactId>
    <version>1</version>
  </parent>

  <artifactId>flex</artifactId>
  <description>An application on MyBatis-Flex</description>

  <dependencies>
    <dependency>
      <groupId>com.mybatis-flex</groupId>
      <artifactId>${flex.starter}</artifactId>
      <version>${flex.version}</version>
    </dependency>
  </dependencies>
</project>
